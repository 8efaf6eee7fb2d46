#pragma once

#include "core/blueprint/dsl/import_resolver.h"

namespace cyano::test {

// The real base types would take most of each run's time.
inline const QString baseTypes = QStringLiteral(R"(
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

} // namespace cyano::test
