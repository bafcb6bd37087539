from yesbut.web.app import main

main()
