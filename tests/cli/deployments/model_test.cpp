// Random days in the life of a deployment, against a model of what exists and what is linked.

#include "tests/cli/deployments/project.h"

#include <QRandomGenerator>

#include <csignal>

using namespace cyano;
using namespace cyano::test;

namespace {

/// What an update can change. Only `balancer` can be updated in place.
struct Edition
{
    QMap<QString, int> versions = {{"db", 1}, {"web", 1}, {"balancer", 1}, {"cache", 1}};
    bool hasCache = false;
    bool balancerUsesDb = false;

    QByteArray nodes() const
    {
        const auto link = [](const QString &target, const QString &side) {
            return QString(
                       "{type: cloudify.relationships.connected_to, target: %1, %2_interfaces: "
                       "{cloudify.interfaces.relationship_lifecycle: {establish: world.sh, unlink: world.sh}}}")
                .arg(target, side);
        };
        const auto node = [&](const QString &name, const QStringList &links, const QString &more = {}) {
            return QString(R"(
  %1:
    type: cloudify.nodes.Root
    relationships: [%2]
    interfaces:
      cloudify.interfaces.lifecycle:
        create: &%1 {implementation: world.sh, inputs: {owner: {get_secret: owner}, version: %3}}
        start: *%1
        stop: *%1
        delete: *%1
        %4)")
                .arg(name, links.join(u", "), QString::number(versions[name]), more);
        };
        return QString(node("db", {})
                       + node("web", QStringList(link("db", "target"))
                                         + QStringList(hasCache ? 1 : 0, link("cache", "source")))
                       + node("balancer",
                              QStringList(link("web", "source"))
                                  + QStringList(balancerUsesDb ? 1 : 0, link("db", "source")),
                              "update: *balancer")
                       + (hasCache ? node("cache", {}) : QString()))
            .toUtf8();
    }
};

/// The world is a folder of `thing ID OWNER` and `link SOURCE TARGET`. What is `sure` was made by an
/// operation whose success the runner has heard, so nothing excuses making it again. A thing holds the
/// version that it was built or updated with, and those that unfinished updates have tried.
const QByteArray worldScript = R"sh(#!/bin/bash
cd "$FLAGS/world" || exit
wrong() { echo "$1" >> ../wrong; }
exists() { compgen -G "thing $1 *" > /dev/null; }
operation=$(ctx operation name) || exit
operation=${operation##*.}
if [[ $operation == establish || $operation == unlink ]]; then
  id="$(ctx source instance id) $(ctx target instance id)" || exit
else
  id=$(ctx instance id) || exit
fi
[[ $operation == unlink ]] && rm -f "../sure/$id"
[[ $operation == update ]] && exists "$id" && echo "$version" >> "$(compgen -G "thing $id *")"
echo "$operation $id" >> ../trace
read -r turn mishap < ../mishap
[[ $(wc -l < ../trace) == "$turn" ]] || mishap=
[[ $mishap == before ]] && exit 1
case $operation in
create)
  [[ -e ../sure/$id ]] && wrong "$id was made twice"
  exists "$id" || { ctx instance runtime-properties file "thing $id $owner" && echo "$version" > "thing $id $owner"; } || exit ;;
start | update)
  exists "$id" || wrong "$id had its $operation, but was never made" ;;
delete)
  compgen -G "link *$id*" > /dev/null && wrong "$id was deleted while it was linked"
  file=$(ctx instance runtime-properties get file) || exit
  [[ -e $file ]] && ! grep -qx "$version" "$file" && wrong "$id was deleted with values that it never had"
  rm -f "$file" "../sure/$id" ;;
establish)
  [[ -e ../sure/$id ]] && wrong "$id was linked twice"
  exists "${id% *}" && exists "${id#* }" || wrong "$id links what does not exist"
  touch "link $id" ;;
unlink)
  rm -f "link $id" ;;
esac
[[ $mishap == after ]] && exit 1
if [[ $mishap == hold ]]; then
  touch ../held
  while [[ -e ../held ]]; do sleep 0.02; done
fi
[[ $operation == update ]] && echo "$version" > "$(compgen -G "thing $id *")"
[[ $operation == create || $operation == establish ]] && touch "../sure/$id"
exit 0
)sh";

class Day : public Project
{
public:
    explicit Day(quint32 seed)
        : Project(Edition().nodes()), m_random(seed), m_flags(environment.value("FLAGS"))
    {
        write("world.sh", worldScript);
        const QByteArray text = readFile(path("blueprint.yaml"));
        m_preamble = text.left(text.indexOf(Edition().nodes()));
        m_flags.mkpath("world");
        m_flags.mkpath("sure");
        changeSecret();
    }

    /// What is wrong, or nothing.
    QString live(int steps)
    {
        run({"deployments", "create", "demo", "-b", "blueprint.yaml"});
        for (int step = 0; step < steps && m_fault.isEmpty(); ++step) {
            m_instances = query({"node-instances", "list", "-d", "demo"}).list();
            takeStep(step == 0 ? 0 : m_random.bounded(16));
        }
        // Half the days go on to uninstall whatever an update has left half done.
        if (m_fault.isEmpty() && m_isBehind && m_random.bounded(2) == 0)
            return endDay();
        if (m_fault.isEmpty() && m_isBehind) {
            update(false);
            expect(m_succeeded, "an update with no mishap failed");
        }
        // What is half deleted must go before it can be made again.
        for (const Value &instance : ValueList(m_instances)) {
            if (instance["state"] == Value("deleting"))
                perform({"executions", "start", "uninstall", "-d", "demo", "-p",
                         "node_instance_ids=" + instance["id"].string()},
                        false);
        }
        if (m_fault.isEmpty()) {
            perform({"executions", "start", "install", "-d", "demo"}, false);
            expect(m_succeeded, "an install with no mishap failed");
            expectWhole();
            expectUpToDate();
        }
        return endDay();
    }

private:
    QString endDay()
    {
        if (m_fault.isEmpty()) {
            perform({"uninstall", "demo"}, false);
            expect(m_succeeded && world().isEmpty(), "the uninstall failed, or left something");
        }
        return m_fault.isEmpty() ? QString() : m_fault + u'\n' + m_story.mid(m_story.size() - 5).join(u'\n');
    }

    QStringList world() const { return QDir(m_flags.filePath("world")).entryList(QDir::Files); }
    bool exists(const QString &id) const { return !world().filter("thing " + id + u' ').isEmpty(); }
    qsizetype webCount() const
    {
        return std::ranges::count(m_instances, Value("web"),
                                  [](const Value &each) { return each["node_id"]; });
    }
    void changeSecret()
    {
        environment.insert("CYANO_SECRET_owner", QString("team-%1").arg(m_random.generate()));
    }
    void expect(bool holds, const QString &fault)
    {
        if (!holds && m_fault.isEmpty())
            m_fault = fault + ": " + world().join(u", ");
    }

    bool start(const QString &workflow, const QStringList &parameters = {})
    {
        QStringList arguments = {"executions", "start", workflow, "-d", "demo"};
        for (const QString &parameter : parameters)
            arguments << "-p" << parameter;
        return perform(arguments, true);
    }

    void takeStep(int kind)
    {
        const QString chosen = m_instances[m_random.bounded(int(m_instances.size()))]["id"].string();
        const QString either = m_random.bounded(2) == 0 ? QString("true") : QString("false");
        const qsizetype webs = webCount();
        if (kind < 2) {
            if (start("install"))
                expectWhole();
        } else if (kind < 5) {
            const int delta = webs > 2 || (webs > 0 && kind == 4) ? -1 : 1;
            const bool aborts = m_random.bounded(4) == 0;
            if (start("scale",
                      {"scalable_entity_name=web", QString("delta=%1").arg(delta),
                       "rollback_if_failed=" + either, "abort_started=" + Value(aborts).toPythonString()}))
                expect(aborts || webCount() == webs + delta, "scale gave another count");
        } else if (kind == 5) {
            if (start("heal", {"ignore_failure=false", "force_reinstall=" + either}))
                expectWhole();
        } else if (kind == 6) {
            if (start("heal", {"ignore_failure=false", "node_instance_id=" + chosen}))
                expect(exists(chosen), "what was healed does not exist");
        } else if (kind == 7) {
            if (start("uninstall", {"node_instance_ids=" + chosen}))
                expect(!exists(chosen), "what was uninstalled exists");
        } else if (kind < 11) {
            const Value last = lastExecution();
            const bool hasResumed = perform({"executions", "resume", last["id"].string()}, true);
            if (hasResumed && last["workflow_id"] == Value("install"))
                expectWhole();
            if (hasResumed && last["workflow_id"] == Value("update"))
                expectUpdated();
        } else if (kind == 11) {
            changeSecret();
        } else {
            for (int edits = m_random.bounded(4); edits > 0; --edits)
                edit();
            update(true);
        }
    }

    void edit()
    {
        const int what = m_random.bounded(6);
        if (what < 4)
            m_edition.versions[m_edition.versions.keys()[what]] = m_random.bounded(1, 4);
        else
            (what == 4 ? m_edition.hasCache : m_edition.balancerUsesDb) ^= true;
    }

    void update(bool mayGoWrong)
    {
        write("blueprint.yaml", m_preamble + m_edition.nodes() + '\n');
        m_isBehind = true;
        if (perform({"deployments", "update", "demo"}, mayGoWrong))
            expectUpdated();
    }

    void expectUpdated()
    {
        m_isBehind = false;
        if (lastExecution()["parameters"]["deployment_is_installed"].toBool()) {
            expectWhole();
            expectUpToDate();
        }
    }

    void expectUpToDate()
    {
        for (const QString &file : world().filter("thing ")) {
            const QString node = file.section(u' ', 1, 1).section(u'_', 0, 0);
            expect(readFile(m_flags.filePath("world/" + file)).trimmed().toInt() == m_edition.versions[node],
                   file + " is out of date");
        }
        expect(world().filter("thing cache_").isEmpty() != m_edition.hasCache, "the cache is not as asked");
        expect(world().filter(QRegularExpression("^link balancer_.* db_")).isEmpty()
                   != m_edition.balancerUsesDb,
               "the balancer's link is not as asked");
    }

    /// Ends a held operation in one of the three ways.
    void interrupt()
    {
        const Value execution = lastExecution();
        const int way = m_random.bounded(3);
        m_story.append(QStringList{"  cancel", "  kill", "  crash"}[way]);
        if (way == 2)
            ::kill(pid_t(execution["pid"].toInteger()), SIGKILL);
        else
            run(QStringList{"executions", "cancel", execution["id"].string()} + QStringList(way, "--kill"));
        // Otherwise the script stays, for the kill or the next command to end it.
        if (way == 0)
            m_flags.remove("held");
    }

    bool perform(QStringList arguments, bool mayGoWrong)
    {
        const QByteArrayList mishaps = {"none", "none", "before", "after", "hold", "hold"};
        const QByteArray mishap = QByteArray::number(m_random.bounded(1, 7)) + ' '
                                  + mishaps[mayGoWrong ? m_random.bounded(int(mishaps.size())) : 0];
        writeFile(m_flags.filePath("mishap"), mishap + '\n');
        // One at a time, so that a seed always tells the same story.
        if (!arguments.contains(u"resume"))
            arguments << "--task-thread-pool-size" << "1";
        m_story.append(arguments.join(u' ') + " with " + QString::fromLatin1(mishap));
        const QDateTime heldBefore = QFileInfo(m_flags.filePath("held")).lastModified();
        const auto isHeld = [&] {
            const QFileInfo held(m_flags.filePath("held"));
            return held.exists() && held.lastModified() != heldBefore;
        };
        const std::unique_ptr<QProcess> command = launch(arguments);
        while (command->state() != QProcess::NotRunning && !isHeld())
            command->waitForFinished(10);
        if (isHeld())
            interrupt();
        const Ran ran = finish(*command);
        m_story.last() += QString(" gave %1: ").arg(ran.status) + takeTrace().join(u", ");
        m_succeeded = ran.status == 0;
        expect(ran.status == 0 || ran.status == 1, QString::fromUtf8(ran.said()));
        expect(!m_flags.exists("wrong"),
               m_flags.exists("wrong") ? QString::fromUtf8(readFile(m_flags.filePath("wrong"))) : QString());
        expectNoLeak();
        return m_succeeded;
    }

    void expectNoLeak()
    {
        m_instances = query({"node-instances", "list", "-d", "demo"}).list();
        QStringList live;
        for (const Value &instance : std::as_const(m_instances)) {
            const QString state = instance["state"].string();
            expect(state != u"started" || exists(instance["id"].string()),
                   "a started instance does not exist");
            if (state != u"deleted" && state != u"uninitialized")
                live.append(instance["id"].string());
        }
        for (const QString &file : world()) {
            const bool isLink = file.startsWith(u"link");
            expect(live.contains(file.section(u' ', 1, 1))
                       && (!isLink || live.contains(file.section(u' ', 2))),
                   file + " has leaked");
        }
    }

    void expectWhole()
    {
        qsizetype count = 0;
        for (const Value &instance : std::as_const(m_instances)) {
            const QString id = instance["id"].string();
            expect(exists(id) && instance["state"] == Value("started"), id + " is not started");
            for (const Value &link : instance["relationships"].list())
                expect(world().contains("link " + id + u' ' + link["target_id"].string()),
                       id + " is left unlinked");
            count += 1 + instance["relationships"].list().size();
        }
        expect(world().size() == count, "there is more than was asked for");
    }

    QRandomGenerator m_random;
    QDir m_flags;
    ValueList m_instances;
    QStringList m_story;
    QString m_fault;
    QByteArray m_preamble;
    Edition m_edition;
    /// Whether the last update has not succeeded.
    bool m_isBehind = false;
    bool m_succeeded = false;
};

} // namespace

class ModelTest : public QObject
{
    Q_OBJECT

private slots:
    /// CYANO_MODEL_SEEDS asks for more.
    void nothingIsMadeTwiceLeakedOrLeftUnlinked_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(4, qEnvironmentVariableIntValue("CYANO_MODEL_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void nothingIsMadeTwiceLeakedOrLeftUnlinked()
    {
        QFETCH(int, seed);
        const QString fault = Day(seed).live(25);
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }
};

CYANO_TEST(ModelTest)

#include "model_test.moc"
