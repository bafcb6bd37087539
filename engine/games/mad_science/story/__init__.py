"""What our house rules add: episodes, scenes, threads and the house GM."""
