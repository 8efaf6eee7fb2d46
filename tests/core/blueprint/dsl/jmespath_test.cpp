#include "core/base/json.h"
#include "core/blueprint/dsl/jmespath.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

using namespace cyano;
using namespace cyano::test;

class JmespathTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithTheReferenceImplementation()
    {
        QStringList lines = QString::fromUtf8(readFile(sourcePath("tests/core/blueprint/dsl/jmespath.txt")))
                                .section("\n\n", 1)
                                .split(u'\n', Qt::SkipEmptyParts);
        const Value data = *fromJson(lines.takeFirst().toUtf8());
        QVERIFY(lines.size() > 50);
        for (const QString &line : std::as_const(lines)) {
            const QString expression = line.section(" => ", 0, 0);
            const Result<Value> found = dsl::searchJmespath(expression, data);
            QCOMPARE(QString(expression + " => " + (found ? QString::fromUtf8(toJson(*found)) : u"error"_qs)),
                     line);
        }
    }

    void pastALimitItRefuses()
    {
        for (const QString &expression :
             {QString(5000, u'('), QString(u"[@, @] | "_qs.repeated(60) + u'@')}) {
            const Result<Value> found = dsl::searchJmespath(expression, 1);
            QVERIFY(!found && found.error().contains(u"limit"));
        }
    }
};

CYANO_TEST(JmespathTest)
#include "jmespath_test.moc"
