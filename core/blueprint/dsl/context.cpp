#include "core/blueprint/dsl/context.h"

#include "core/base/tr.h"

namespace cyano::dsl {

Context::Context(const SourceFilePtr &main, ImportResolver &resolver, const CompileOptions &options)
    : reporter({main, 0, 0}, options.strict), resolver(resolver)
{
}

bool Context::isFirst(const QString &cause)
{
    const qsizetype before = m_causes.size();
    m_causes.insert(cause);
    return m_causes.size() > before;
}

bool Context::isBuiltIn(const SourceRange &range) const
{
    const BlueprintFile *file = blueprint.fileOf(range);
    return file && file->builtIn;
}

bool Context::isOwn(const SourceRange &range) const
{
    const BlueprintFile *file = blueprint.fileOf(range);
    return file && file->isOwn;
}

Severity Context::severityOfUnknown() const
{
    return blueprint.dialect == Dialect::Cloudify ? Severity::Error : Severity::Warning;
}

void Context::requireVersion(DslVersion since, const QString &feature, const SourceRange &range)
{
    if (blueprint.version >= since || isBuiltIn(range))
        return;
    // An import is one mistake, however often it uses what is too new.
    if (range.file != blueprint.document().file() && !isFirst("version " + range.path()))
        return;
    const QString needed = versionName(since);
    Diagnostic &error = reporter.error(
        "needs-newer-dsl", range,
        Tr::tr("'%1' needs %2, and the blueprint is %3.")
            .arg(feature, needed, versionName(blueprint.version)),
        range.file == blueprint.document().file()
            ? QString()
            : Tr::tr("The main file's version applies to all that it imports. Raise it, or import a "
                     "release of this file that suits it."));
    const SourceRange version = blueprint.document().value()["tosca_definitions_version"].range();
    error.fixes = {{Tr::tr("Change the version to %1").arg(needed),
                    version.file,
                    {{version.begin, version.end, needed}}}};
}

} // namespace cyano::dsl
