"""A workflow that sends the recorded requests of the real library, and traces what each answer lacks."""
import json
import os

import requests
from cloudify.decorators import workflow


def lacks(recorded, answer):
    """The fields that the real library was given, and we do not give."""
    if "items" in recorded:
        return [name for each in recorded["items"][:1] for name in lacks(each, answer["items"][0])]
    return [name for name in recorded if name not in answer]


@workflow
def replay(ctx, **_):
    instance, = ctx.node_instances
    with open(os.environ["RECORDED"]) as file:
        text = file.read().replace("web_7ptlmx", instance.id).replace('"case"', f'"{ctx.deployment.id}"')
    text = text.replace('"run"', f'"{ctx.execution_id}"').replace('/run"', f'/{ctx.execution_id}"')
    with open(os.path.join(os.environ["FLAGS"], "trace"), "a") as trace:
        for each in map(json.loads, text.splitlines()):
            answer = requests.request(each["method"], f"http://{os.environ['REST_HOST']}/api/v3.1{each['path']}",
                                      params=each["query"], json=each["body"])
            assert answer.status_code == each["status"], (each["path"], answer.text)
            asks_for_all = each["method"] == "GET" and "_include" not in each["query"]
            print(lacks(each["answer"], answer.json()) if asks_for_all else [], file=trace)
