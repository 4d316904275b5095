"""The aiohttp service: sockets, sign-in, limits and downloads. It knows no command."""
