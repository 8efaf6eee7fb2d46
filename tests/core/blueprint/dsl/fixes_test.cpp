#include "tests/core/blueprint/dsl/compiling.h"
#include "tests/support/testing.h"

using namespace cyano;
using namespace cyano::test;

namespace {

QList<QuickFix> fixesOf(const QString &text)
{
    QList<QuickFix> fixes;
    const dsl::BlueprintPtr blueprint = compileText(text);
    for (const Diagnostic &diagnostic : blueprint->diagnostics)
        fixes += diagnostic.fixes;
    return fixes;
}

QString pool(const QString &declared, const QString &given)
{
    return withHeader("node_types: {t: {properties: {" + declared
                      + "}}}\nnode_templates: {a: {type: t, properties: {" + given + "}}}\n");
}

QString output(const QString &value)
{
    return withHeader("inputs: {a: {}}\noutputs:\n  o:\n    value: " + value + u'\n');
}

QString importing(const QString &line)
{
    return "tosca_definitions_version: cloudify_dsl_1_5\nimports:\n  - " + line + u'\n';
}

} // namespace

class FixesTest : public QObject
{
    Q_OBJECT

private slots:
    void aGuessIsOnlyOffered_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("the opposite bound") << pool("min_size: {default: 1}", "max_size: 5");
        QTest::newRow("the opposite switch") << pool("unprotected: {default: false}", "protected: true");
        QTest::newRow("another unit") << pool("size_Mb: {default: 1}", "size_MB: 5");
        QTest::newRow("a constraint") << withHeader("inputs: {a: {constraints: [{mix_length: 3}]}}");
        QTest::newRow("a key") << withHeader(
            "node_templates: {a: {type: cloudify.nodes.Root, capabilities: {scalable: {properties: {mix_instances: 1}}}}}");
        QTest::newRow("a section") << withHeader("nputs: {a: {}}");
        QTest::newRow("sixties in quotes") << pool("p: {type: integer}", "p: '1:30'");
        QTest::newRow("a negative octal in quotes") << pool("p: {type: integer}", "p: '-010'");
        QTest::newRow("quotes that another use needs") << withHeader(
            "node_types: {t: {properties: {p: {type: integer}}}, u: {properties: {p: {}}}}\n"
            "node_templates: {a: {type: t, properties: &p {p: '12'}}, b: {type: u, properties: *p}}");
        QTest::newRow("a number that another use needs")
            << withHeader("description: &n 5\noutputs: {o: {value: *n}}");
        QTest::newRow("a null label") << withHeader("labels: {l: {values: [~]}}");
        QTest::newRow("a retyped value in use") << pool("mode: {type: string}", "mode: 0755");
        QTest::newRow("a retyped key in use") << output("{on: push}");
        QTest::newRow("data like a function") << output("{get_input:a}");
        QTest::newRow("a dash in a path") << output("/srv/Reports – 2026");
        QTest::newRow("a password") << output("{password: hunter2}");
        QTest::newRow("a tab in a command") << output("cut -d\t-f 1");
        QTest::newRow("a tab that indents") << output("\n      -\ta:\n          b: 1");
        QTest::newRow("a fence in the middle") << withHeader("description: |\n  Run:\n```\n  make\n");
        QTest::newRow("a no-break space") << withHeader("inputs:\n  a: {}\n\u00A0\u00A0b\n");
        QTest::newRow("a named import") << importing("types: cloudify/types/types.yaml");
        QTest::newRow("a node that may be meant to be contained") << withHeader(
            "node_templates:\n  a:\n    type: cloudify.nodes.Root\n    b:\n      type: cloudify.nodes.Root\n");
    }

    void aGuessIsOnlyOffered()
    {
        QFETCH(const QString, text);
        const QList<QuickFix> fixes = fixesOf(text);
        QVERIFY2(!fixes.isEmpty(), qPrintable(listed(compileText(text)->diagnostics)));
        QCOMPARE(std::ranges::count(fixes, true, &QuickFix::safe), 0);
    }

    void whatHasOneReadingIsSafe_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fixed");
        QTest::newRow("a tab after a key") << output("{a:\t1}") << output("{a: 1}");
        QTest::newRow("a question mark") << output("[why?]") << output("['why?']");
        QTest::newRow("a fence around the file") << "```yaml\n" + output("1") << output("1");
        QTest::newRow("a keyword's case") << withHeader("Inputs: {}") << withHeader("inputs: {}");
        QTest::newRow("a keyword's punctuation")
            << withHeader("node-templates: {}") << withHeader("node_templates: {}");
        QTest::newRow("a number for text")
            << withHeader("description: 1.10") << withHeader("description: '1.10'");
        QTest::newRow("text for a number")
            << pool("p: {type: integer}", "p: '12'") << pool("p: {type: integer}", "p: 12");
        QTest::newRow("a space in an import")
            << importing("plugin: cloudify-fabric-plugin") << importing("plugin:cloudify-fabric-plugin");
    }

    void whatHasOneReadingIsSafe()
    {
        QFETCH(const QString, text);
        const QList<QuickFix> fixes = fixesOf(text);
        QCOMPARE(fixes.size(), 1);
        QVERIFY(fixes.first().safe);
        QTEST(*applyEdits(text, fixes.first().edits), "fixed");
    }

    void noFixTakesALineFromItsParent_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("blamed");
        QTest::newRow("the first node is too deep") << "    a:\n    type: t\n  b:\n    type: t\n"
                                                    << "'a' on line 4";
        QTest::newRow("a node is too shallow") << "  a:\n    type: t\n b:\n    type: t\n" << "'a' on line 4";
        QTest::newRow("the first key is too deep") << "  a:\n      type: t\n    properties: {}\n"
                                                   << "'type' on line 5";
    }

    void noFixTakesALineFromItsParent()
    {
        QFETCH(const QString, nodes);
        QFETCH(const QString, blamed);
        const Diagnostics found = compileText(withHeader("node_templates:\n" + nodes))->diagnostics;
        QCOMPARE(found.size(), 1);
        QVERIFY(found.first().fixes.isEmpty());
        QVERIFY2(found.first().detail.contains(blamed), qPrintable(listed(found)));
    }

    void aNodeThatSlippedByOneIsAlignedWithItsSibling()
    {
        const QString text = withHeader("node_templates:\n  a:\n    type: t\n   b:\n    type: t\n");
        QCOMPARE(*applyEdits(text, fixesOf(text).value(0).edits), QString(text).replace("   b:", "  b:"));
    }

    void indentingWithSpacesLeavesAScriptsTabs()
    {
        const QString text = withHeader("description: |\n  all:\n  \tmake\ninputs:\n\ta: {}\n");
        QCOMPARE(*applyEdits(text, fixesOf(text).value(0).edits), QString(text).replace("\ta:", "  a:"));
    }

    void aQuoteThatWouldBreakACommandIsNotOffered()
    {
        QVERIFY(fixesOf(output("echo 'It’s here'")).isEmpty());
        QVERIFY(fixesOf(output("echo It’s here")).isEmpty());
        QCOMPARE(fixesOf(output("echo “here” now")).size(), 1);
    }

    void aSecretsNameIsNoPassword_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("warnings");
        const QString input = "inputs: {db_secret: {default: shop}}\n";
        const QString property = "node_types: {t: {properties: {db_password: {}}}}\n";
        QTest::newRow("an input") << input + "outputs: {o: {value: {get_secret: {get_input: db_secret}}}}"
                                  << 0;
        QTest::newRow("with a path")
            << input + "outputs: {o: {value: {get_secret: [{get_input: db_secret}, a]}}}" << 0;
        QTest::newRow("a part of it")
            << input + "outputs: {o: {value: {get_secret: {concat: [a_, {get_input: db_secret}]}}}}" << 0;
        QTest::newRow("by its type") << "inputs: {db_secret: {type: secret_key, default: shop}}" << 0;
        QTest::newRow("a property")
            << property
                   + "node_templates: {a: {type: t, properties: {db_password: shop}}}\n"
                     "outputs: {o: {value: {get_secret: {get_property: [a, db_password]}}}}"
            << 0;
        QTest::newRow("an input through a property")
            << input + property
                   + "node_templates: {a: {type: t, properties: {db_password: {get_input: db_secret}}}}\n"
                     "outputs: {o: {value: {get_secret: {get_property: [a, db_password]}}}}"
            << 0;
        QTest::newRow("written twice")
            << "outputs: {o: {value: {writes_secret: shop, reads: {get_secret: shop}}}}" << 0;
        QTest::newRow("a cluster's") << "outputs: {o: {value: {existingSecret: shop}}}" << 0;
        QTest::newRow("unused") << input << 1;
        QTest::newRow("also used as it is")
            << "inputs: {db_password: {default: shop}}\n"
               "outputs: {o: {value: [{get_secret: {get_input: db_password}}, {get_input: db_password}]}}"
            << 1;
        QTest::newRow("a password like a name")
            << "outputs: {o: {value: {password: shop, other: {get_secret: shop}}}}" << 1;
    }

    void aSecretsNameIsNoPassword()
    {
        QFETCH(const QString, body);
        const Diagnostics found = compileText(withHeader(body))->diagnostics;
        QVERIFY2(!hasErrors(found), qPrintable(listed(found)));
        QTEST(int(std::ranges::count(found, QString("plain-text-secret"), &Diagnostic::code)), "warnings");
    }

    void aPasswordIsNotPointedAtASecretThatHoldsAnother()
    {
        const QString text = output("{password: hunter2, other: {get_secret: password}}");
        QVERIFY(applyEdits(text, fixesOf(text).value(0).edits)->contains(u"password_2"));
    }
};

CYANO_TEST(FixesTest)
#include "fixes_test.moc"
