from yesbut.cli.main import main

raise SystemExit(main())
