"""Chat completions on the wire: wording and sending a request, and reading what comes back."""
