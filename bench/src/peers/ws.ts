// A bare WebSocket server that parses each frame, and answers a hello so that the robots start sending.

import { WebSocketServer } from 'ws';

const server = new WebSocketServer({ port: Number(process.argv[2]), host: '127.0.0.1', backlog: 8192 }, () =>
  console.log('ready'),
);
server.on('connection', (socket) => {
  socket.once('message', () => socket.send('{"type":"config","version":1}'));
  socket.on('message', (data: Buffer) => void JSON.parse(data.toString()));
});
