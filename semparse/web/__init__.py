"""The web workbench and its JSON API. They only call the facade, and render."""
