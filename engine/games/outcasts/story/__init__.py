"""What our house rules add: missions, jobs, scenes and the house GM."""
