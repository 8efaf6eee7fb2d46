#include "core/base/json.h"
#include "core/blueprint/dsl/input_sources.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/yaml/emitter.h"
#include "tests/core/blueprint/dsl/compiling.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;

namespace {

struct Applied
{
    Value inputs;
    Diagnostics diagnostics;
};

/// `inputs` is the blueprint's section of that name, perhaps followed by others.
Applied applyInputs(const QString &inputs, const QStringList &arguments)
{
    const dsl::BlueprintPtr blueprint =
        compileText(withHeader("inputs: " + inputs
                               + (inputs.contains("node_templates")
                                      ? QString()
                                      : QString("\nnode_templates: {a: {type: cloudify.nodes.Root}}"))));
    const dsl::GivenValues given = dsl::readValueArguments(arguments);
    if (!blueprint->isValid() || hasErrors(given.diagnostics))
        return {{}, blueprint->diagnostics + given.diagnostics};
    const dsl::TypedValues typed = dsl::typeValues(*blueprint, blueprint->inputs, given.values);
    const auto plan = dsl::makePlan(*blueprint, typed.values);
    if (!plan)
        return {{}, plan.error()};
    // The store keeps no ranges.
    const auto again = dsl::makePlan(*blueprint, fromJson(toJson(typed.values))->map());
    return again ? Applied{plan->inputs, typed.warnings} : Applied{{}, again.error()};
}

Value valuesOf(const QStringList &arguments)
{
    const dsl::GivenValues given = dsl::readValueArguments(arguments);
    return hasErrors(given.diagnostics) ? Value(listed(given.diagnostics)) : Value(given.values);
}

} // namespace

class InputsTest : public QObject
{
    Q_OBJECT

private slots:
    void textArrivesAsTyped_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {"3.10", "0755", "NO", "on", "true", "8080", "22:22", "1_000", "0x1F", "+1",
                                 ".inf", "2024-05-01", "123456789012345678901234567890"})
            QTest::newRow(text) << QString::fromLatin1(text);
    }

    void textArrivesAsTyped()
    {
        QFETCH(QString, text);
        const QTemporaryDir folder;
        const QString file =
            writeFile(folder.filePath("in.yaml"), "\xEF\xBB\xBFx: &a " + text.toUtf8() + " # é\r\n");
        for (const QString &argument :
             QStringList{file, folder.path(), "x=" + text, "x: " + text, "{x: " + text + " }"}) {
            const Applied applied = applyInputs("{x: {type: string}}", {argument});
            QCOMPARE(listed(applied.diagnostics), QString());
            QCOMPARE(applied.inputs["x"], Value(text));
        }
    }

    void textInsideJsonListsAndDataTypesArrivesAsTyped()
    {
        const Applied applied = applyInputs(
            "{x: {type: string}, l: {type: list, item_type: string}, d: {type: D}}\n"
            "data_types: {D: {properties: {v: {type: string}, n: {type: integer}}}}",
            {"{\t\"x\": 1, \"x\":3.10, \"l\": [1e3, \"\\ud83d\\ude00\", true]}", "d={v: 1.20, n: 010}"});
        QCOMPARE(applied.inputs, yamlValue("{x: '3.10', l: ['1e3', 😀, 'true'], d: {v: '1.20', n: 8}}"));
    }

    void defaultKeepsItsSpellingOnlyIfYamlWouldChangeIt()
    {
        QCOMPARE(applyInputs("{a: {type: string, default: 0755}, b: {type: string, default: 22}}", {}).inputs,
                 yamlValue("{a: '0755', b: 22}"));
    }

    void switchDeclaredAsTextStaysASwitch()
    {
        const Applied applied =
            applyInputs("{a: {type: string, default: true}, b: {type: string}}\n"
                        "node_types: {T: {properties: {borrow: {type: boolean}}}}\n"
                        "node_templates: {n: {type: T, properties: {borrow: {get_input: b}}}}",
                        {"{a: false, b: false}"});
        QCOMPARE(applied.inputs, yamlValue("{a: false, b: false}"));
    }

    void constraintsSeeTheSpelling()
    {
        const QString inputs =
            "{v: {type: string, constraints: [{valid_values: [3.10, 3.11]}, {greater_than: 3}]}}";
        QCOMPARE(applyInputs(inputs, {"v: 3.10"}).inputs["v"], Value("3.10"));
        QVERIFY(listed(applyInputs(inputs, {"v: 3.1"}).diagnostics).contains("constraint-violated"));
    }

    void untypedValueWarnsIfItsSpellingIsLost()
    {
        const Applied applied =
            applyInputs("{a: {}, b: {}, c: {}, d: {default: 1.10}}", {"{a: 0755, b: [NO], c: 80}"});
        QCOMPARE(applied.inputs, yamlValue("{a: 493, b: [false], c: 80, d: 1.1}"));
        QCOMPARE(listed(applied.diagnostics).count("retyped-scalar"), 3);
    }

    void argumentsAreReadAsCfyReadsThem()
    {
        QCOMPARE(valuesOf({" a = 1 ;; b c=x y; "}), yamlValue("{a: '1', b c: x y}"));
        QCOMPARE(valuesOf({"a=x==;b=p;q", "", "c="}), yamlValue("{a: x==, b: p;q, c: ''}"));
        QCOMPARE(valuesOf({"url: http://h/?a=b\nn: 1", "{n: 2}"}), yamlValue("{url: 'http://h/?a=b', n: 2}"));
        QCOMPARE(valuesOf({"a={get_secret: pw};b={x: 1}"}), yamlValue("{a: {get_secret: pw}, b: '{x: 1}'}"));
        QCOMPARE(valuesOf({"{\"a\": -Infinity, \"b\": null}"}), yamlValue("{a: -.inf, b: null}"));

        const QTemporaryDir folder;
        writeFile(folder.filePath("a-in.yaml"), "a: 1\nb: 1");
        writeFile(folder.filePath("b-in.yaml"), "b: 2");
        writeFile(folder.filePath("b-in.yaml.bak"), "b: 3");
        writeFile(folder.filePath("more"), "c: 4");
        writeFile(folder.filePath("README"), "Only words.");
        QCOMPARE(valuesOf({folder.filePath("*-in.yaml")}), yamlValue("{a: 1, b: 2}"));
        QCOMPARE(valuesOf({folder.path()}), yamlValue("{a: 1, b: 2, c: 4}"));
        QVERIFY(valuesOf({folder.filePath("*.yml")}).string().contains("unreadable-file"));
    }

    void wildcardsMatchAsInAShell()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("é 1/a.yaml"), "a: 1");
        writeFile(folder.filePath("é 2/b.yaml"), "b: 2");
        writeFile(folder.filePath("é 2/.c.yaml"), "c: 3");
        writeFile(folder.filePath("é 2/D.YAML"), "d: 4");
        writeFile(folder.filePath("[x/e.yaml"), "e: 5");
        QCOMPARE(valuesOf({folder.filePath("é ?/*.yaml")}), yamlValue("{a: 1, b: 2}"));
        QCOMPARE(valuesOf({folder.filePath("*/b.yaml")}), yamlValue("{b: 2}"));
        QCOMPARE(valuesOf({folder.filePath("é [!2]/[a-b].yaml")}), yamlValue("{a: 1}"));
        QCOMPARE(valuesOf({folder.filePath("*/.*.yaml")}), yamlValue("{c: 3}"));
        QCOMPARE(valuesOf({folder.filePath("[x/*.yaml")}), yamlValue("{e: 5}"));
    }

    void noErrorHoldsAValue_data()
    {
        QTest::addColumn<QString>("argument");
        for (const char *argument :
             {"password: hunter2: x", "password: *hunter2", "password: !hunter2 x",
              "n: 1\npassword:hunter2\nl: []", "{password:hunter2}", "password:hunter2", "hunter2",
              "hunter2;n=1", "password: hunter2", "n=hunter2", "{n: hunter2}", "l=[hunter2]", "l=[hunter2",
              "password={get_secret:hunter2}", "{password: hunter2hunter2, again: x}"})
            QTest::newRow(argument) << QString::fromLatin1(argument);
    }

    void noErrorHoldsAValue()
    {
        QFETCH(QString, argument);
        const Applied applied = applyInputs(
            "{password: {required: false, constraints: [{min_length: 9}]}, n: {type: integer, default: 1},"
            " l: {type: list, item_type: integer, default: []},"
            " again: {required: false, constraints: [{valid_values: {get_input: password}}]}}",
            {argument});
        QVERIFY(hasErrors(applied.diagnostics));
        for (const Diagnostic &diagnostic : applied.diagnostics) {
            const QString all =
                diagnostic.message() + diagnostic.range.path() + diagnostic.range.file->text();
            QVERIFY2(!all.contains("hunter2") && diagnostic.fixes.isEmpty(), qPrintable(all));
        }
    }

    void nestingIsLimited()
    {
        const auto nested = [](int depth) -> QString {
            return "{\"a\": " + QString(depth, u'[') + QString(depth, u']') + u'}';
        };
        QVERIFY(valuesOf({nested(300)}).isMap());
        QVERIFY(valuesOf({nested(301)}).string().contains("limit-exceeded"));
    }

    void integersOfAnySizeStayExact()
    {
        const Value all =
            yamlValue("[0xffff_ffff_ffff_ffff_ff, -0b1" + QString(70, u'0') + ", 01" + QString(30, u'0')
                      + ", 99999999999999999999:01, -9223372036854775808, 0x0b, 00]");
        const QString exact =
            "[4722366482869645213695, -1180591620717411303424, 1237940039285380274899124224, "
            "5999999999999999999941, -9223372036854775808, 11, 0]";
        QCOMPARE(all.toPythonString(), exact);
        QCOMPARE(yamlValue(yaml::toYaml(all)).toPythonString(), exact);

        const QByteArray digits(5000, '7');
        const QByteArray json = "[-" + digits + ", \"" + digits + "\", 0.5, " + digits + "]";
        QCOMPARE(toJson(*fromJson(json)), json);
        QVERIFY(yamlValue("9007199254740993") != yamlValue("9007199254740992.0"));
        QCOMPARE(yamlValue("1180591620717411303424"), Value(1180591620717411303424.0));

        const QString inputs =
            "{n: {type: integer, constraints: [{greater_than: 100000000000000000000000}]}}";
        QCOMPARE(applyInputs(inputs, {"n=+0100000000000000000000001"}).inputs["n"].toPythonString(),
                 "100000000000000000000001");
        QVERIFY(hasErrors(applyInputs(inputs, {"n=100000000000000000000000"}).diagnostics));
    }
};

CYANO_TEST(InputsTest)

#include "inputs_test.moc"
