#include "core/blueprint/library/child_compiler.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/blueprint_library.h"

#include <QDir>

namespace cyano::library {

namespace {

/// A few files that each use the next many times would otherwise make a tree beyond any memory.
constexpr int maxChildren = 2000;

Result<SourceFilePtr> presentText(const QString &path, const ImportOptions &options)
{
    const SourceFilePtr unsaved = options.unsaved.value(path);
    return unsaved ? unsaved : SourceFile::read(path);
}

bool isUpToDate(const dsl::Blueprint &blueprint, const ImportOptions &options)
{
    // What a broken one lacks may have turned up.
    return blueprint.isValid() && std::ranges::all_of(blueprint.files, [&](const dsl::BlueprintFile &file) {
               if (file.builtIn)
                   return true;
               const Result<SourceFilePtr> now = presentText(file.document->file()->path(), options);
               return now && (*now)->text() == file.document->file()->text();
           });
}

QString identityOf(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : path;
}

/// One Component may name, by its id alone, the blueprint that another brings.
dsl::ChildReference broughtBySibling(const dsl::ChildReference &reference,
                                     const OrderedMap<dsl::ComponentUse> &uses)
{
    const auto brings = [&](const dsl::ComponentUse &other) {
        return other.child.id == reference.id && !other.child.archive.isEmpty();
    };
    const bool isBareId = reference.isKnown() && reference.archive.isEmpty() && !reference.id.isEmpty();
    const auto sibling = isBareId ? std::ranges::find_if(uses, brings) : uses.end();
    return sibling == uses.end() || findBlueprint("blueprint:" + reference.id) ? reference : sibling->child;
}

QString sourceInFolder(const dsl::ChildReference &reference, const QString &folder)
{
    if (!reference.isKnown() || reference.archive.isEmpty() || isUrl(reference.archive))
        return {};
    const QString path = QDir::cleanPath(folder + u'/' + reference.archive);
    return QFileInfo(path).isFile() ? path : QDir::cleanPath(path + u'/' + reference.mainFile);
}

} // namespace

struct ChildCompiler::Walk
{
    const ImportOptions &options;
    Download download;
    /// The main files from the top down to the present one.
    QStringList trail;
    QHash<QString, dsl::BlueprintPtr> used;
    int count = 0;
};

dsl::Children ChildCompiler::compile(const dsl::Blueprint &parent, const ImportOptions &options,
                                     Download download, const ValueMap &inputs)
{
    Walk walk{options, download};
    dsl::Children children = childrenOf(parent, inputs, walk);
    m_kept = walk.used;
    return children;
}

Result<dsl::BlueprintPtr> ChildCompiler::compileFile(const QString &path, Walk &walk)
{
    if (walk.used.contains(path))
        return walk.used.value(path);
    dsl::BlueprintPtr blueprint = m_kept.value(path);
    if (!blueprint || !isUpToDate(*blueprint, walk.options)) {
        const Result<SourceFilePtr> file = presentText(path, walk.options);
        if (!file)
            return file.failure();
        ImportChain imports(walk.options);
        blueprint = dsl::compile(*file, imports, {.cache = &m_documents});
    }
    walk.used.insert(path, blueprint);
    return blueprint;
}

dsl::Children ChildCompiler::childrenOf(const dsl::Blueprint &parent, const ValueMap &inputs, Walk &walk)
{
    const QString path = parent.document().file()->path();
    const QString folder = QFileInfo(path).path();
    walk.trail.append(identityOf(path));
    dsl::Children children;
    const OrderedMap<dsl::ComponentUse> uses = dsl::listComponents(parent, inputs);
    for (const dsl::ComponentUse &use : uses) {
        const dsl::ChildReference reference = broughtBySibling(use.child, uses);
        const Value &written = parent.nodes.find(use.name)->properties["resource_config"];
        dsl::Child child{.name = use.name,
                         .isGuess = !dsl::readChildReference(written).isKnown(),
                         .reference = reference,
                         .source = sourceInFolder(reference, folder),
                         .deploymentId = use.deployment["id"]};
        const auto refuse = [&](const QString &code, const QString &problem) {
            child.code = code;
            child.problem = problem.trimmed();
        };
        if (walk.trail.size() > dsl::maxComponentDepth) {
            refuse("child-limit", Tr::tr("Components are nested more deeply than the limit of %1.")
                                      .arg(dsl::maxComponentDepth));
        } else if (++walk.count > maxChildren) {
            refuse("child-limit", Tr::tr("There are more Components than the limit of %1.").arg(maxChildren));
        } else if (const auto file = findChild(reference, folder, walk.options, walk.download); !file) {
            refuse(file.error().code, file.error().summary + u' ' + file.error().detail);
        } else if (walk.trail.contains(identityOf(file->path))) {
            refuse("child-cycle",
                   Tr::tr("%1 would be a Component of itself.").arg(file->path.section(u'/', -2)));
        } else if (const Result<dsl::BlueprintPtr> blueprint = compileFile(file->path, walk); !blueprint) {
            refuse("child-unreadable", file->path + ": " + blueprint.error());
        } else {
            child.blueprint = *blueprint;
            child.children = childrenOf(**blueprint, use.deployment["inputs"].map(), walk);
        }
        children.insert(child);
    }
    walk.trail.removeLast();
    return children;
}

} // namespace cyano::library
