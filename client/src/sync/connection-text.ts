// The words for the state of the connection.

export const text = {
  offline: 'You are offline. Trying to get back…',
  online: 'You are back online.',
  stalled: 'The server cannot save just now, so the room is paused. It will carry on by itself.',
};
