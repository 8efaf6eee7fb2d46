#include "tests/cli/terraform/stack.h"

#include <QDir>

using namespace cyano;
using namespace cyano::test;

namespace {

// Every property of the built-in definitions, as `TYPE: NAME...`, less the type's common prefix.

const QStringList obeyed = {
    "terraform: terraform_config",
    "DirectoryConfig: executable_path plugins_dir",
    "Module: resource_config max_runtime_property_size provider_upgrade general_executor_process",
    "RootModule: source source_path backend provider required_providers variables environment_variables",
    "RootModule: flags_override log_stdout tfvars store_output_secrets obfuscate_sensitive",
    "SourceSpecification: location username password",
    "Backend: name options credentials",
    "Provider: filename providers",
    "RequiredProviders: required_providers",
};

const QStringList refused = {
    "Module: tflint_config tfsec_config terratag_config infracost_config opa_config",
    "tflint: enable",
    "tfsec: enable",
    "terratag: enable",
    "infracost: enable",
    "opa: enable",
};

const QStringList harmless = {
    // How a manager gets the program and its providers. The module's own constraints choose their versions.
    "terraform: resource_config",
    "InstallConfig: use_existing_resource installation_source plugins",
    // Where a manager keeps its files.
    "DirectoryConfig: storage_path",
    "Module: max_stored_filesize store_plugins_dir",
    "RequiredProviders: filename",
    // These mean nothing unless the tool is enabled, which is refused.
    "tflint: installation_source executable_path config flags_override env",
    "tfsec: installation_source executable_path config flags_override",
    "terratag: installation_source executable_path tags flags_override",
    "infracost: installation_source executable_path api_key",
    "opa: installation_source executable_path config policy_bundles flags_override",
};

QStringList spelt(const QStringList &rows)
{
    QStringList names;
    for (const QString &row : rows) {
        for (const QString &name : row.section(": ", 1).split(u' '))
            names.append(row.section(u':', 0, 0) + u'.' + name);
    }
    names.sort();
    return names;
}

/// Any program will do, since it must never be run.
Ran installWithoutTerraform(Stack &stack)
{
    stack.write("bin/tofu", "#!/bin/sh\nexit 1\n");
    QFile::setPermissions(stack.path("bin/tofu"), QFile::ReadOwner | QFile::ExeOwner);
    stack.environment.insert("PATH", stack.path("bin") + ":/usr/bin:/bin");
    return stack.install();
}

} // namespace

/// No setting is dropped without a word.
class PropertiesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachIsReadRefusedOrHarmless()
    {
        const Value definitions =
            yamlValue(QString::fromUtf8(readFile(sourcePath("resources/definitions/terraform/plugin.yaml"))));
        QStringList declared;
        for (const QString &section : QStringList{"data_types", "node_types"}) {
            for (const Entry &type : definitions[section].map()) {
                for (const QString &name : type.value["properties"].map().names())
                    declared.append(type.name.section(u'.', -1) + u'.' + name);
            }
        }
        declared.sort();
        QCOMPARE(spelt(obeyed + refused + harmless), declared);

        QByteArray code;
        for (const QFileInfo &file : QDir(sourcePath("core/plugins/terraform")).entryInfoList({"*.cpp"}))
            code += readFile(file.filePath());
        for (const QString &name : spelt(obeyed))
            QVERIFY2(code.contains("[\"" + name.section(u'.', 1).toUtf8() + "\"]"), qPrintable(name));
    }

    void refusesBeforeAnythingRuns_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<QString>("name");
        const auto row = [](const QByteArray &config, const QByteArray &rest, const QString &name) {
            QTest::newRow(qPrintable(name)) << config << rest << name;
        };
        for (const QString &property : spelt(refused).filter("Module.")) {
            const QString name = property.section(u'.', 1);
            row({}, "      " + name.toUtf8() + ": {enable: true}", name + ".enable");
        }
        row(", flags_override: [{state: x}, {parallelism: 1}, no-color]", {}, "given to no command: -state.");
        row(", flags_override: [{var: 'nope=1'}]", {}, "'nope'");
        row(", flags_override: [{var_file: none.tfvars}]", {}, "none.tfvars");
        row(", backend: {options: {bucket: b}}", {}, "no name");
        row(", backend: {name: s3, options: 'bucket = 1'}", {}, "backend.options");
        row(", provider: {providers: [{name: aws, options: east}]}", {}, "provider.providers.options");
        row(", store_output_secrets: {a: b}", {}, "needs a keyring");
        row({}, "      general_executor_process: {agent_timeout: 5m}", "agent_timeout");
        row(", backend: {name: s3, options: {key: k}}",
            "    capabilities: {scalable: {properties: {default_instances: 2}}}", "the same place");
    }

    void refusesBeforeAnythingRuns()
    {
        QFETCH(QByteArray, config);
        QFETCH(QByteArray, rest);
        QFETCH(QString, name);
        Stack stack("", config, rest + "\n  first: {type: Part}");
        VERIFY_FAILS(installWithoutTerraform(stack), name);
        QVERIFY(stack.trace().isEmpty());
    }

    void refusesLoopbackForACloudsMachine()
    {
        for (const QString &address : QStringList{"", "127.0.0.1:5671", "localhost:5671"}) {
            Stack stack(R"(resource "aws_instance" "web" { user_data = var.cyanotype_agent_install })", {},
                        "  first: {type: Part}");
            stack.environment.insert("CYANO_AGENT_ADDRESS", address);
            VERIFY_FAILS(installWithoutTerraform(stack), "dial back to loopback", "CYANO_AGENT_ADDRESS");
            QVERIFY(stack.trace().isEmpty());
        }
    }
};

CYANO_TEST(PropertiesTest)
#include "properties_test.moc"
