#include "tests/core/blueprint/dsl/compiling.h"

#include "core/blueprint/library/import_chain.h"

namespace cyano::test {

namespace {

class MemoryResolver : public dsl::ImportResolver
{
public:
    explicit MemoryResolver(Files files) : m_files(std::move(files)), m_builtIn({.offline = true}) {}

    QList<dsl::ImportResult> resolve(const QList<dsl::ImportRequest> &requests) override
    {
        QList<dsl::ImportResult> results;
        for (const dsl::ImportRequest &request : requests) {
            const QString &address = request.address;
            if (m_files.contains(address))
                results.append(dsl::ImportedFile{SourceFile::fromText("/case/" + address, m_files[address])});
            else
                results += m_builtIn.resolve({request});
        }
        return results;
    }

    bool fileExists(const QString &path) override { return m_files.contains(path.section(u'/', 2)); }

private:
    Files m_files;
    library::ImportChain m_builtIn;
};

} // namespace

dsl::BlueprintPtr compileText(const QString &text, const Files &files, bool strict)
{
    MemoryResolver resolver(files);
    return dsl::compile(SourceFile::fromText("/case/main.yaml", text), resolver, {strict});
}

QString withHeader(const QString &body)
{
    return "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\n" + body;
}

QString listed(const Diagnostics &diagnostics)
{
    QStringList lines;
    for (const Diagnostic &diagnostic : diagnostics)
        lines.append(diagnostic.code + ": " + diagnostic.message());
    return lines.join(u'\n');
}

} // namespace cyano::test
