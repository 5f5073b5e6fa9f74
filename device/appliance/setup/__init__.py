"""What install.sh runs. Nothing is installed yet, so it imports only the standard library."""
