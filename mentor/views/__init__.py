"""The API's doors into the services and selectors."""
