"""The browser table behind `showhand serve`. Its promise is the JSON in docs/servers/server.md."""
