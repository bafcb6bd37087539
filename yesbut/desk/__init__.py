"""The GM desk: brainstorming and generators."""
