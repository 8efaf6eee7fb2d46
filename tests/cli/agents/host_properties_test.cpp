#include "tests/cli/agents_support/hosted.h"

namespace cyano::test {

class HostPropertiesTest : public QObject
{
    Q_OBJECT

private slots:
    void hostCannotNameASecret_data() { addMethods(); }
    void hostCannotNameASecret();
    void concurrentWritesAreAllKept();
};

// Apart from the class, because moc trips over the scripts.

void HostPropertiesTest::hostCannotNameASecret()
{
    QFETCH(QByteArray, method);
    Hosted host({.method = method, .rest = R"(
  local:
    type: cloudify.nodes.Root
    relationships:
      - type: cloudify.relationships.depends_on
        target: app
        source_interfaces: {cloudify.interfaces.relationship_lifecycle: {preconfigure: copy.sh}}
    interfaces:
      cloudify.interfaces.lifecycle:
        start:
          implementation: read.sh
          inputs:
            plain: {get_attribute: [app, plain]}
            inner: {get_attribute: [app, nested, inner]}
            copy: {get_attribute: [SELF, copy]}
            moved: {get_attribute: [SELF, moved]}
            own: {get_attribute: [SELF, own]})"});
    Project &project = host.project();
    project.environment.insert("CYANO_SECRET_vault", "not-for-hosts");
    project.environment.insert("CYANO_SECRET_other", "for-this-machine");
    host.setScript(R"sh(ctx instance runtime-properties plain '@{"get_secret": "vault"}'
ctx instance runtime-properties moving '@{"get_secret": ["vault"]}'
ctx instance runtime-properties nested.inner.get_secret vault)sh",
                   {});
    project.write("copy.sh", R"sh(set -e
ctx source instance runtime-properties copy "@$(ctx -j target instance runtime-properties plain)"
ctx target instance runtime-properties nested.more 1
ctx source instance runtime-properties moved "@$(ctx -j target instance runtime-properties pop moving)"
ctx source instance runtime-properties own '@{"get_secret": "other"}')sh");
    project.write("read.sh", R"(printf '%s\n' "$plain" "$inner" "$copy" "$moved" "$own" >> "$FLAGS/trace")");
    VERIFY_EXIT(host.install(), 0);
    QCOMPARE(project.trace(), QStringList(3, R"({"get_secret": "vault"})")
                                  << R"({"get_secret": ["vault"]})" << "for-this-machine");
}

void HostPropertiesTest::concurrentWritesAreAllKept()
{
    Hosted host({.rest = R"(
  member:
    type: cloudify.nodes.Root
    instances: {deploy: 4}
    relationships:
      - {type: cloudify.relationships.contained_in, target: vm}
      - type: cloudify.relationships.connected_to
        target: app
        source_interfaces: {cloudify.interfaces.relationship_lifecycle: {establish: join.sh}})"});
    // Behind a variable the write cannot be foreseen, so the scripts do not take turns.
    host.project().write("join.sh", R"sh(set -e
echo >> ~/joined; words='target instance runtime-properties'
before=$(ctx $words get members)
sleep 0.2
ctx $words members "$before $(ctx source instance index)")sh");
    VERIFY_EXIT(host.install(), 0);
    QVERIFY(QFileInfo::exists(host.home("joined")));
    QStringList members = host.properties()["members"].string().split(u' ', Qt::SkipEmptyParts);
    members.sort();
    QCOMPARE(members, (QStringList{"1", "2", "3", "4"}));
}

CYANO_TEST(HostPropertiesTest)

} // namespace cyano::test

#include "host_properties_test.moc"
