"""The Kubernetes and Helm plugins against a real kube-apiserver. It has no controllers and no nodes, so no pod runs."""
import base64
import contextlib
import json
import secrets
import shutil
import subprocess
from pathlib import Path

import requests

import servers
from case import PluginTest
from cyano import EXAMPLES, FEW_RETRIES, wait_for, write_blueprint

CHART = {
    "Chart.yaml": "apiVersion: v2\nname: greeter\nversion: 1.0.0\n",
    "values.yaml": "word: unset\n",
    "templates/word.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}-word\n"
                           "  namespace: {{ .Release.Namespace }}\ndata:\n  word: {{ .Values.word }}\n",
}


class ClusterTest(PluginTest):
    plugins = ["kubernetes", "helm"]

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        folder = cls.enterClassContext(servers.folder())
        cls.token = secrets.token_hex(24)
        (folder / "tokens").write_text(f"{cls.token},admin,1,system:masters\n")
        subprocess.run(["openssl", "genrsa", "-out", folder / "accounts.key", "2048"], check=True, capture_output=True)
        cls.enterClassContext(servers.program(["etcd", "--data-dir", folder / "etcd"], 2379))
        cls.enterClassContext(servers.program([
            "kube-apiserver", "--etcd-servers=http://127.0.0.1:2379", "--bind-address=127.0.0.1",
            "--advertise-address=192.0.2.1", "--endpoint-reconciler-type=none", f"--cert-dir={folder}",
            f"--token-auth-file={folder}/tokens", "--authorization-mode=RBAC", "--service-cluster-ip-range=10.0.0.0/24",
            "--service-account-issuer=https://localhost", f"--service-account-key-file={folder}/accounts.key",
            f"--service-account-signing-key-file={folder}/accounts.key"], 6443))
        cls.certificate = folder / "apiserver.crt"

        def is_ready():
            with contextlib.suppress(requests.RequestException):
                return cls.get("readyz").ok and cls.get("api/v1/namespaces/default").ok
        wait_for(is_ready, "kube-apiserver")
        cluster = {"server": "https://127.0.0.1:6443",
                   "certificate-authority-data": base64.b64encode(cls.certificate.read_bytes()).decode()}
        cls.cyano.set_secrets(kubeconfig=json.dumps({
            "apiVersion": "v1", "kind": "Config", "current-context": "test",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "admin", "user": {"token": cls.token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "admin"}}]}, indent=2))

    @classmethod
    def get(cls, path):
        return requests.get(f"https://127.0.0.1:6443/{path}", headers={"Authorization": f"Bearer {cls.token}"},
                            verify=cls.certificate)

    def objects(self):
        """Those of the default namespace, by kind and name."""
        return {f"{kind}/{each['metadata']['name']}": each
                for group, kind in (("api/v1", "configmaps"), ("api/v1", "secrets"), ("apis/apps/v1", "deployments"))
                for each in self.get(f"{group}/namespaces/default/{kind}").json()["items"]}

    def uninstall(self):
        # The plugins leave copies of the kubeconfig among their temporary files, which only the user may read.
        for path in map(Path, self.cyano.files_holding(self.token)):
            self.assertEqual(path.parent.parent, self.cyano.temporary)
            self.assertEqual(path.parent.stat().st_mode & 0o777, 0o700)
        super().uninstall()
        self.assertEqual(list(self.objects()), [])
        self.assertEqual(self.cyano.files_holding(self.token), [])

    def test_our_example_makes_a_config_map_and_a_deployment(self):
        self.install(EXAMPLES / "kubernetes/blueprint.yaml", greeting="Grüß dich", replicas=3)
        objects = self.objects()
        self.assertEqual(list(objects), ["configmaps/cyanotype-page", "deployments/cyanotype-web"])
        self.assertEqual(objects["configmaps/cyanotype-page"]["data"], {"index.html": "Grüß dich"})
        self.assertEqual(objects["deployments/cyanotype-web"]["spec"]["replicas"], 3)
        self.assertIn("deployment/cyanotype-web", self.outputs()["command"])
        self.cyano.run("deployments", "update", "case", "-i", "replicas=5", *FEW_RETRIES)
        self.assertEqual(self.objects()["deployments/cyanotype-web"]["spec"]["replicas"], 5)
        self.uninstall()

    def test_a_helm_chart(self):
        for name, text in CHART.items():
            path = self.folder / "chart" / name
            path.parent.mkdir(exist_ok=True)
            path.write_text(text)
        subprocess.run(["helm", "package", "chart"], cwd=self.folder, check=True, capture_output=True)
        helm = {"type": "cloudify.nodes.helm.Binary", "properties": {
            "use_existing_resource": True, "helm_config": {"executable_path": shutil.which("helm")}}}
        release = {"type": "cloudify.nodes.helm.Release", "properties": {
            "client_config": {"configuration": {"file_content": {"get_secret": "kubeconfig"}}},
            "resource_config": {"name": "first", "chart": "greeter-1.0.0.tgz",
                                "set_values": [{"name": "word", "value": "hello"}]}},
                   "relationships": [{"type": "cloudify.helm.relationships.run_on_host", "target": "helm"}]}
        self.install(write_blueprint(self.folder, {"helm": helm, "release": release}, "helm"))
        objects = self.objects()
        self.assertEqual(list(objects), ["configmaps/first-word", "secrets/sh.helm.release.v1.first.v1"])
        self.assertEqual(objects["configmaps/first-word"]["data"], {"word": "hello"})
        self.uninstall()
