#include "tests/cli/deployments/project.h"

#include "core/base/json.h"

#include <QDirIterator>

namespace cyano::test {

namespace {

const QByteArray preamble = R"(tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml]
node_types:
  Part:
    derived_from: cloudify.nodes.Root
    properties:
      setting: {default: plain}
    interfaces:
      cloudify.interfaces.lifecycle:
        {create: step.sh, configure: step.sh, start: step.sh, stop: step.sh, delete: step.sh}
relationships:
  linked:
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle: {establish: step.sh, unlink: step.sh}
node_templates:)";

const QByteArray stepScript = R"sh(#!/bin/bash
operation=$(ctx operation name) || exit
node=$(ctx node id 2>/dev/null || ctx source node id) || exit
step="$node ${operation##*.}"
echo "$step" >> "$FLAGS/trace"
if [ -e "$FLAGS/hold $step" ]; then
  echo $$ > "$FLAGS/pid $step"
  while [ -e "$FLAGS/hold $step" ]; do sleep 0.02; done
fi
if [ -e "$FLAGS/fail $step" ]; then
  echo "$step is out of order"
  exit 3
fi
)sh";

QByteArrayList statusOf(const QString &pid)
{
    QFile file("/proc/" + pid + "/stat");
    const QByteArray status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return status.mid(status.lastIndexOf(')') + 2).split(' ');
}

} // namespace

const char *Ran::said() const
{
    static QByteArray text;
    text = QString("exit status %1\n%2%3")
               .arg(QString::number(status), out.right(500), err.right(2500))
               .toUtf8();
    return text.constData();
}

Project::Project(const QByteArray &yaml) : environment(QProcessEnvironment::systemEnvironment())
{
    write("blueprint.yaml", preamble + yaml + '\n');
    write("step.sh", stepScript);
    writeFile(m_folder.filePath("flags/trace"), {});
    QDir().mkpath(temporary());
    environment.insert("CYANO_HOME", home());
    environment.insert("TMPDIR", temporary());
    environment.insert("FLAGS", m_folder.filePath("flags"));
    // Never the keyring of whoever runs the tests.
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_folder.filePath("no-bus"));
    for (const char *name :
         {"http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY", "XDG_CURRENT_DESKTOP", "DISPLAY"})
        environment.remove(QString::fromLatin1(name));
}

Project::~Project()
{
    // Lets go of any script that a failed test has left held.
    QDir(m_folder.filePath("flags")).removeRecursively();
}

std::unique_ptr<QProcess> Project::launch(const QStringList &arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(path());
    process->start("/bin/sh",
                   QStringList{"-c", prelude + "\nexec \"$@\" --offline", "sh", programPath("cyano")}
                       + arguments);
    process->waitForStarted(patience);
    return process;
}

Ran Project::finish(QProcess &process)
{
    process.closeWriteChannel();
    process.waitForFinished(patience);
    const bool exited =
        process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Ran Project::start(const QString &workflow, const QStringList &parameters) const
{
    QStringList arguments = {"executions", "start", workflow, "-d", "demo"};
    for (const QString &parameter : parameters)
        arguments << "-p" << parameter;
    return run(arguments);
}

Value Project::query(const QStringList &arguments) const
{
    const Ran ran = run(arguments + QStringList("--json"));
    const Result<Value> value = fromJson(ran.out.toUtf8());
    return value ? *value : Value(ran.said());
}

Value Project::lastExecution() const
{
    const ValueList all = query({"executions", "list", "-d", "demo"}).list();
    return all.value(all.size() - 1);
}

Value Project::instance(const QString &node) const
{
    return query({"node-instances", "list", "-d", "demo", "-n", node}).list().value(0);
}

QStringList Project::states() const
{
    const Value instances = query({"node-instances", "list", "-d", "demo"});
    QStringList all;
    for (const Value &instance : instances.list())
        all.append(instance["node_id"].string() + u' ' + instance["state"].string());
    all.sort();
    return all;
}

QString Project::log() const
{
    return run({"events", "list", "-d", "demo"}).out;
}

QStringList Project::trace() const
{
    return QString::fromUtf8(readFile(m_folder.filePath("flags/trace"))).split(u'\n', Qt::SkipEmptyParts);
}

QStringList Project::takeTrace() const
{
    const QStringList lines = trace();
    writeFile(m_folder.filePath("flags/trace"), {});
    return lines;
}

void Project::setFlag(const QString &name, bool on) const
{
    if (on)
        writeFile(m_folder.filePath("flags/" + name), {});
    else
        QFile::remove(m_folder.filePath("flags/" + name));
}

qint64 Project::heldProcess(const QString &step) const
{
    QFile file(m_folder.filePath("flags/pid " + step));
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().toLongLong() : 0;
}

QStringList Project::filesWith(const QByteArray &text) const
{
    QStringList found;
    for (QDirIterator files(home(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (readFile(files.next()).contains(text))
            found.append(files.filePath());
    }
    return found;
}

bool isAlive(qint64 pid)
{
    const QByteArray state = statusOf(QString::number(pid)).first();
    return !state.isEmpty() && state != "Z";
}

qint64 runnerOf(const QProcess &command)
{
    for (const QString &pid : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::NoSort)) {
        QFile words("/proc/" + pid + "/cmdline");
        if (statusOf(pid).value(1).toLongLong() == command.processId() && words.open(QIODevice::ReadOnly)
            && words.readAll().contains("run-execution"))
            return pid.toLongLong();
    }
    return 0;
}

} // namespace cyano::test
