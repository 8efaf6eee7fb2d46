#include "tests/core/deployment/debugger/run.h"
#include "tests/support/files.h"

using namespace cyano;
using namespace cyano::test;

class UpdatingTest : public QObject
{
    Q_OBJECT

    inline static const QByteArray first = R"(
  old: {type: cloudify.nodes.Root}
  db:
    type: cloudify.nodes.Root
    relationships: [{type: cloudify.relationships.depends_on, target: old}]
    interfaces:
      cloudify.interfaces.lifecycle:
        create: &step {implementation: run.sh, inputs: {code: 'true', size: 1}}
        delete: {implementation: run.sh, inputs: {code: 'echo $size > deleted', size: 1}}
)";
    inline static const QByteArray second = R"(
  new: {type: cloudify.nodes.Root}
  db:
    type: cloudify.nodes.Root
    relationships: [{type: cloudify.relationships.depends_on, target: new}]
    interfaces:
      cloudify.interfaces.lifecycle:
        create: &step {implementation: run.sh, inputs: {code: 'true', size: 2}}
        check_drift: {implementation: run.sh, inputs: {code: ctx returns larger, size: 2}}
        update: *step
)";

private slots:
    void isSteppedThroughWithTheNewValuesAndReplayed()
    {
        Run run(first);
        QVERIFY(run.install());
        QVERIFY(run.update(second, {.pauseAtStart = true}));
        for (const QString &next : QStringList{"db check_drift", "db update"}) {
            QTRY_COMPARE_WITH_TIMEOUT(run.tasksThatAre(model::TaskStatus::Paused), QStringList(next),
                                      patience);
            QTRY_COMPARE_WITH_TIMEOUT(Value(run.view().pausedInputs[run.task(next)])["size"], Value(2),
                                      patience);
            QCOMPARE(run.instance("db").revision, 1);
            QVERIFY(run.intervene({model::Intervention::Kind::Step, run.task(next)}));
        }
        QTRY_COMPARE_WITH_TIMEOUT(run.execution().status, model::Status::Terminated, patience);

        const debugger::Recording recording = run.recording();
        QStringList seen;
        for (const qint64 moment : momentsOf(recording)) {
            QStringList instances;
            for (const model::Instance &instance : viewAt(run.view(), recording, moment).instances)
                instances.append(instance.node + QString::number(instance.revision));
            instances.sort();
            seen.append(instances.join(u' '));
        }
        QCOMPARE(seen.first(), "db1 old1");
        QCOMPARE(seen.last(), "db2 new2");
    }

    void instanceThatWasNeverUpdatedIsDeletedAsItWasBuilt()
    {
        Run run(first);
        QVERIFY(run.install());
        QVERIFY(run.update(second, {{{"db", {}, lifecycle + "update"}}}));
        QVERIFY(run.cancel());
        QVERIFY(run.start("uninstall"));
        QCOMPARE(readFile(run.path("deleted")), "1\n");
    }
};

CYANO_TEST(UpdatingTest)

#include "updating_test.moc"
