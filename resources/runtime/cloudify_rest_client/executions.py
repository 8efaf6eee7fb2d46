"""An execution, with the names of its statuses."""
from cloudify_rest_client.responses import Record


class Execution(Record):
    PENDING = "pending"
    QUEUED = "queued"
    SCHEDULED = "scheduled"
    STARTED = "started"
    CANCELLING = "cancelling"
    FORCE_CANCELLING = "force_cancelling"
    KILL_CANCELLING = "kill_cancelling"
    CANCELLED = "cancelled"
    FAILED = "failed"
    TERMINATED = "terminated"
    END_STATES = [TERMINATED, FAILED, CANCELLED]
