// What `#simd` means in a page: nothing. Pages may not compile WebAssembly, so they do not download it.
import type { Kernel } from './kernel';

export const kernel: Kernel | undefined = undefined;
