#include "core/base/json.h"
#include "core/dsl/compiler.h"
#include "core/dsl/origins.h"
#include "core/dsl/summary.h"
#include "tests/fuzz/invariants.h"

using namespace cyano;

namespace {

// The real base types would take most of each run's time.
const QString baseTypes = QStringLiteral(R"(
plugins: {script: {executor: host_agent, install: false}}
node_types:
  cloudify.nodes.Root: {}
  cloudify.nodes.Compute: {derived_from: cloudify.nodes.Root, properties: {agent_config: {default: {}}}}
relationships:
  cloudify.relationships.depends_on: {properties: {connection_type: {default: all_to_all}}}
  cloudify.relationships.connected_to: {derived_from: cloudify.relationships.depends_on}
  cloudify.relationships.contained_in: {derived_from: cloudify.relationships.depends_on}
)");

/// Answers imports from the input's own parts, and touches no file or network.
class PartResolver : public dsl::ImportResolver
{
public:
    explicit PartResolver(QStringList parts) : m_parts(std::move(parts)) {}

    QList<dsl::ImportResult> resolve(const QList<dsl::ImportRequest> &requests) override
    {
        QList<dsl::ImportResult> results;
        for (const dsl::ImportRequest &request : requests) {
            if (!m_addresses.contains(request.address))
                m_addresses.append(request.address);
            const qsizetype index = m_addresses.indexOf(request.address) + 1;
            if (request.address.endsWith(u"types.yaml"))
                results.append(dsl::ImportedFile{SourceFile::fromText(":/types.yaml", baseTypes), true});
            else if (index < m_parts.size())
                results.append(dsl::ImportedFile{
                    SourceFile::fromText("/part" + QString::number(index), m_parts[index])});
            else
                results.append(Failure{dsl::ImportFailure{"import-not-found", "There is no such part."}});
        }
        return results;
    }

    bool fileExists(const QString &path) override { return path.endsWith(u".sh"); }

private:
    QStringList m_parts;
    QStringList m_addresses;
};

} // namespace

/// A line `%%` separates the main file from the files that it imports.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QStringList parts =
        QString::fromUtf8(reinterpret_cast<const char *>(data), qsizetype(size)).split("\n%%\n");
    PartResolver resolver(parts);
    const dsl::BlueprintPtr blueprint =
        dsl::compile(SourceFile::fromText("/main.yaml", parts.first()), resolver);
    test::checkDiagnostics(blueprint->diagnostics);
    dsl::explain(*blueprint, "create");
    if (!blueprint->isValid())
        return 0;
    const auto plan = dsl::makePlan(*blueprint, {});
    if (!plan)
        test::checkDiagnostics(plan.error());
    test::require(bool(fromJson(toJson(plan ? dsl::summarize(*plan) : dsl::summarize(*blueprint)))),
                  "a plan is JSON");
    return 0;
}
