"""Starts launch.py on a host, or reports that the host's Python is too old for it. Any Python can read this file."""
import os
import sys

if sys.hexversion < 0x030800F0:
    job = os.environ["CYANO_JOB"]
    mark = "\0%s cannot python %d.%d\n" % (os.path.basename(job), sys.version_info[0], sys.version_info[1])
    # The script's own output may be discarded. Only a POSIX agent has this pipe.
    pipe = os.path.join(job, "output")
    os.write(os.open(pipe, os.O_RDWR) if os.path.exists(pipe) else 1, mark.encode())
    sys.exit(1)
else:
    import launch

    sys.exit(launch.main("run"))
