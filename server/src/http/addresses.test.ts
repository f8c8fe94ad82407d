// Which of a laptop's addresses students are offered, and in what order.
import { expect, test } from 'vitest';
import { networkAddresses } from './addresses';

const adapter = (address, netmask = '255.255.255.0') => [
  { address, netmask, family: 'IPv4', internal: false },
];

test('the wifi comes before a cable, and both before virtual machines and VPNs', () => {
  const adapters = {
    'vEthernet (WSL)': adapter('172.20.0.1'),
    'Ethernet 2': adapter('192.168.56.1'),
    'Ethernet 3': adapter('10.8.0.2', '255.255.255.255'),
    Bluetooth: adapter('169.254.1.1'),
    Ethernet: adapter('10.0.0.5'),
    'Wi-Fi': adapter('192.168.1.20'),
  };
  expect(networkAddresses('::', 80, adapters).map((address) => new URL(address).hostname)).toEqual([
    '192.168.1.20',
    '10.0.0.5',
    '172.20.0.1',
    '192.168.56.1',
    '10.8.0.2',
  ]);
});

test.each(['127.0.0.1', '127.0.1.1', '::1'])('a server that is bound to %s offers none', (host) => {
  expect(networkAddresses(host, 80)).toEqual([]);
});
