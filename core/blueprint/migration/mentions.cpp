#include "core/blueprint/migration/mentions.h"

#include "core/blueprint/edit/script_place.h"
#include "core/blueprint/edit/script_users.h"

#include <QFileInfo>

namespace cyano::migration {

namespace {

bool isDescription(const yaml::Node &node)
{
    if (!node.parent || !node.parent->isMapping())
        return false;
    const auto &siblings = node.parent->children;
    const auto index = std::ranges::find(siblings, &node) - siblings.begin();
    return index % 2 == 1 && siblings[index - 1]->text == u"description";
}

void noteInScript(Work &work, const QString &path, const MentionFinder &find)
{
    const SourceFilePtr unsaved = work.imports().unsaved.value(path);
    if (!unsaved && !QFileInfo(path).isFile())
        return;
    const Result<SourceFilePtr> script = unsaved ? unsaved : SourceFile::read(path);
    for (int line = 1; script && line <= (*script)->lineCount(); ++line) {
        const int start = (*script)->lineStart(line);
        if (const QString text = find((*script)->lineText(line).toString()); !text.isEmpty())
            work.note(Leftover::Kind::Task, {*script, start, start}, text);
    }
}

} // namespace

void noteMentions(Work &work, const MentionFinder &find)
{
    const dsl::Blueprint &blueprint = work.original();
    QStringList scripts;
    for (const dsl::BlueprintFile *file : work.ownFiles()) {
        const yaml::Document &document = work.draftAt(file->document->file()->path())->document();
        for (const yaml::Node &node : document.nodes()) {
            if (node.kind != yaml::Node::Kind::Scalar)
                continue;
            // A script may also be an input, as Fabric's are.
            if (edit::isScriptName(node.text) && !node.text.contains(u'\n'))
                scripts.append(blueprint.resourcePath(node.text));
            for (const QString &line : node.text.split(u'\n')) {
                if (const QString text = find(line); !text.isEmpty() && !isDescription(node))
                    work.note(Leftover::Kind::Task, work.inOriginal(document.rangeOf(node)), text);
            }
        }
    }
    for (const dsl::Node &node : blueprint.nodes) {
        for (const dsl::Operation &operation : node.operations) {
            if (const QString script = edit::scriptOf(operation); !script.isEmpty())
                scripts.append(blueprint.resourcePath(script));
        }
    }
    scripts.removeDuplicates();
    for (const QString &path : std::as_const(scripts))
        noteInScript(work, path, find);
}

} // namespace cyano::migration
