// Runs each soup that it is sent, between two stamps in the browser's trace, and says if the kernel could be compiled.
import { kernel } from '@deerwood/shared/life/simd/kernel';
import { runSoup } from './soup';

self.onmessage = ({ data }) => {
  const checksum = runSoup(data, (steps) => {
    console.timeStamp('start');
    steps();
    console.timeStamp('soup');
  });
  self.postMessage({ checksum, hasKernel: kernel !== undefined });
};
