"""Makes the real cloudify-common take Cyanotype's runner for a manager."""
