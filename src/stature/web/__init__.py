"""The web app and the JSON API: routes and status codes. No rule lives here, or in its JavaScript."""
