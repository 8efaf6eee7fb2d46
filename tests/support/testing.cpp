#include "tests/support/testing.h"

#include "core/base/json.h"
#include "core/base/language.h"
#include "core/blueprint/yaml/document.h"

#include <QMetaMethod>
#include <QRegularExpression>
#include <QTemporaryDir>

char *cyano::toString(const Value &value)
{
    return qstrdup(toJson(value).constData());
}

namespace cyano::test {

namespace {

QList<Factory> &factories()
{
    static QList<Factory> all;
    return all;
}

} // namespace

bool registerTest(Factory factory)
{
    factories().append(factory);
    return true;
}

/// Qt Test can only be told which functions to run, so this lists the others. Empty if it leaves none out,
/// and nothing if it leaves out all.
static std::optional<QStringList> functionsWithout(const QStringList &leftOut, const QMetaObject &test)
{
    static const QRegularExpression notATest("^(init|cleanup)(TestCase)?$|_data$");
    QStringList names;
    for (int index = QObject::staticMetaObject.methodCount(); index < test.methodCount(); ++index) {
        const QString name = QString::fromLatin1(test.method(index).name());
        if (!name.contains(notATest))
            names.append(name);
    }
    if (names.removeIf([&](const QString &name) { return leftOut.contains(name); }) == 0)
        return QStringList();
    return names.isEmpty() ? std::nullopt : std::optional(names);
}

int runTests(QStringList arguments)
{
    const QString only =
        arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    // A test that wants a keyring starts its own, and none may write to the desktop's.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qunsetenv("SSH_AUTH_SOCK");
    qputenv("LANGUAGE", "en");
    useNeutralLanguage();
    const QStringList leftOut = qEnvironmentVariable("CYANO_LEAVE_OUT").split(u' ');
    int ran = 0;
    int failed = 0;
    for (const Factory factory : std::as_const(factories())) {
        const QTemporaryDir home;
        // Or logins would read the ~/.ssh of whoever runs the tests.
        qputenv("HOME", home.path().toUtf8());
        qputenv("CYANO_HOME", home.filePath("state").toUtf8());
        qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
        qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
        qputenv("XDG_CACHE_HOME", home.filePath("cache").toUtf8());
        const std::unique_ptr<QObject> test = factory();
        if (only.isEmpty()
            || only == QString::fromLatin1(test->metaObject()->className()).section(u':', -1)) {
            ++ran;
            if (const std::optional<QStringList> functions = functionsWithout(leftOut, *test->metaObject()))
                failed += QTest::qExec(test.get(), arguments + *functions);
        }
    }
    return failed > 0 || ran == 0 ? 1 : 0;
}

Value yamlValue(const QString &text)
{
    const yaml::DocumentPtr document = yaml::Document::parse(SourceFile::fromText("expected.yaml", text));
    if (!document->isValid())
        qFatal("A test's own YAML is broken: %s", qPrintable(document->diagnostics().first().message()));
    return document->value();
}

} // namespace cyano::test
