"""The browser table behind `showhand serve`. It promises the JSON in docs/servers/protocol.md."""
