#pragma once

#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QTemporaryDir>

namespace cyano::test {

inline constexpr int patience = 120'000;

inline const QByteArray twoTiers = R"(
  db: {type: Part}
  app: {type: Part, relationships: [{type: linked, target: db}]})";

struct Ran
{
    int status = -1;
    QString out;
    QString err;

    /// For a failure's message.
    const char *said() const;
};

/// A blueprint in a folder, with a state folder of its own and the real `cyano` to deploy it as `demo`.
/// Its type `Part` runs step.sh for create, configure, start, stop and delete; `linked` does for establish
/// and unlink. That script adds `NODE OPERATION` to the trace, and obeys `fail` and `hold`.
class Project
{
public:
    /// `yaml` continues the section node_templates.
    explicit Project(const QByteArray &yaml);
    virtual ~Project();

    QString path(const QString &relative = {}) const { return m_folder.filePath("my café/" + relative); }
    QString home() const { return m_folder.filePath("home"); }
    QString temporary() const { return m_folder.filePath("tmp"); }
    void write(const QString &relative, const QByteArray &bytes) const { writeFile(path(relative), bytes); }

    std::unique_ptr<QProcess> launch(const QStringList &arguments) const;
    static Ran finish(QProcess &process);
    virtual Ran run(const QStringList &arguments) const { return finish(*launch(arguments)); }
    Ran install(const QStringList &more = {}) const { return run(installation + more); }
    /// Each parameter is `k=v`.
    Ran start(const QString &workflow, const QStringList &parameters = {}) const;
    Value query(const QStringList &arguments) const;

    Value lastExecution() const;
    /// Of the node's first instance.
    Value instance(const QString &node) const;
    /// `NODE STATE`, sorted.
    QStringList states() const;
    QString log() const;

    QStringList trace() const;
    QStringList takeTrace() const;
    /// Until it is undone, a step such as `db create` fails, or does not end.
    void fail(const QString &step, bool on = true) const { setFlag("fail " + step, on); }
    void hold(const QString &step, bool on = true) const { setFlag("hold " + step, on); }
    /// The process of a step that has been held, or 0.
    qint64 heldProcess(const QString &step) const;
    /// The files under the state folder that hold the text.
    QStringList filesWith(const QByteArray &text) const;

    inline static const QStringList installation = {"install", "blueprint.yaml", "-d", "demo"};
    QProcessEnvironment environment;
    /// Shell commands to run before `cyano`, in the same process.
    QString prelude;

private:
    void setFlag(const QString &name, bool on) const;

    QTemporaryDir m_folder;
};

/// Not counting a zombie.
bool isAlive(qint64 pid);
/// The runner that a command has started, or 0.
qint64 runnerOf(const QProcess &command);

/// Adds what a process has printed since it was last asked, and looks for a text in all of it.
inline bool hears(QByteArray &heard, const QByteArray &more, const char *text)
{
    return heard.append(more).contains(text);
}

} // namespace cyano::test

#define VERIFY_EXIT(command, expected)                                                                       \
    do {                                                                                                     \
        const cyano::test::Ran &ran_ = (command);                                                            \
        QVERIFY2(ran_.status == (expected), ran_.said());                                                    \
    } while (false)

/// Also checks that its standard error holds every one of the texts.
#define VERIFY_FAILS(command, ...)                                                                           \
    do {                                                                                                     \
        const cyano::test::Ran &ran_ = (command);                                                            \
        QVERIFY2(ran_.status == 1, ran_.said());                                                             \
        for (const QString &text_ : std::initializer_list<QString>{__VA_ARGS__})                             \
            QVERIFY2(ran_.err.contains(text_), ran_.said());                                                 \
    } while (false)
