import sys

from seatback_host.cli import main

sys.exit(main())
