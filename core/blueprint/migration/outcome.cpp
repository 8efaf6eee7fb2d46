#include "core/blueprint/migration/outcome.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/summary.h"

namespace cyano::migration {

namespace {

QString inNoDialect(const QString &text)
{
    if (!text.contains(u'.'))
        return text;
    return dsl::cloudifyImplementation(dsl::cloudifyName(dsl::textIn(dsl::Dialect::Cloudify, text)));
}

QString identityOfError(const Diagnostic &error)
{
    const QString written = error.range.text().left(200).toString().section(u'\n', 0, 0);
    return error.code + error.range.path()
           + dsl::importIn(dsl::Dialect::Cloudify, inNoDialect(written.trimmed()));
}

class PlanComparison
{
public:
    enum class Change { Added, Removed, Changed };

    /// One difference, in however many nodes or inputs.
    struct Group
    {
        QString name;
        Change change = Change::Changed;
        QString part;
        QString section;
        QStringList owners;
        ValueList paths;
    };

    void compare(const Value &before, const Value &after, const yaml::Path &path)
    {
        if (before.isMap() && after.isMap())
            return compareMaps(before.map(), after.map(), path);
        if (before.isList() && after.isList() && before.list().size() == after.list().size()) {
            for (int i = 0; i < before.list().size(); ++i)
                compare(before.list().at(i), after.list().at(i), yaml::Path(path) << i);
        } else if (before != after
                   && !(before.isString() && after.isString()
                        && inNoDialect(before.string()) == inNoDialect(after.string()))) {
            add(Change::Changed, path);
        }
    }

    OrderedMap<Group> groups;

private:
    void compareMaps(const ValueMap &before, const ValueMap &after, const yaml::Path &path)
    {
        ValueMap unmatched;
        for (const Entry &entry : after)
            unmatched.insert(
                {before.contains(entry.name) ? entry.name : inNoDialect(entry.name), entry.value});
        QSet<QString> matched;
        for (const Entry &entry : before) {
            const QString name = after.contains(entry.name) ? entry.name : inNoDialect(entry.name);
            matched.insert(name);
            if (const Entry *other = unmatched.find(name))
                compare(entry.value, other->value, yaml::Path(path) << entry.name);
            else
                add(Change::Removed, yaml::Path(path) << entry.name);
        }
        for (const Entry &entry : after) {
            if (!before.contains(entry.name) && !matched.contains(inNoDialect(entry.name)))
                add(Change::Added, yaml::Path(path) << entry.name);
        }
    }

    void add(Change change, const yaml::Path &path)
    {
        const bool hasOwner = path.size() > 2 && (path.first() == "nodes" || path.first() == "inputs");
        const QString section = hasOwner ? path.first().string() : QString();
        const QString part = yaml::pathToString(hasOwner ? path.mid(2) : path);
        const QString name = section + QString::number(int(change)) + part;
        if (!groups.contains(name))
            groups.insert({name, change, part, section});
        Group &group = groups.edit(groups.indexOf(name));
        if (hasOwner)
            group.owners.append(path[1].string());
        group.paths.append(Value(path));
    }
};

QString describeGroup(const PlanComparison::Group &group)
{
    constexpr qsizetype mostNamed = 5;
    using enum PlanComparison::Change;
    const QString sentence = (group.change == Added     ? Tr::tr("The plan gains %1.")
                              : group.change == Removed ? Tr::tr("The plan loses %1.")
                                                        : Tr::tr("The plan has another value for %1."))
                                 .arg(group.part);
    if (group.owners.isEmpty())
        return sentence;
    QString names = group.owners.mid(0, mostNamed).join(u", ");
    if (group.owners.size() > mostNamed)
        names = Tr::tr("%1 and %2 more").arg(names).arg(group.owners.size() - mostNamed);
    return sentence + u' '
           + (group.section == u"nodes" ? Tr::tr("Nodes: %1.") : Tr::tr("Inputs: %1.")).arg(names);
}

} // namespace

void noteNewErrors(Work &work, const dsl::Blueprint &result)
{
    QHash<QString, int> known;
    for (const Diagnostic &problem : work.original().diagnostics) {
        if (problem.severity == Severity::Error)
            ++known[identityOfError(problem)];
    }
    for (const Diagnostic &problem : result.diagnostics) {
        if (problem.severity == Severity::Error && --known[identityOfError(problem)] < 0)
            work.note(Leftover::Kind::Error, work.inOriginal(problem.range), problem.message());
    }
}

void notePlanChanges(Work &work, const dsl::Blueprint &result)
{
    if (!work.original().isValid()) {
        return work.note(Leftover::Kind::Task, {},
                         Tr::tr("The blueprint has errors already, so its plan could not be compared."));
    }
    if (!result.isValid())
        return;
    const auto planOf = [](const dsl::Blueprint &blueprint) {
        return dsl::summarize(blueprint).with("dsl_version", {});
    };
    PlanComparison comparison;
    comparison.compare(planOf(work.original()), planOf(result), {});
    for (const PlanComparison::Group &group : comparison.groups)
        work.leftovers.append({Leftover::Kind::Loss, {}, describeGroup(group), group.paths});
}

} // namespace cyano::migration
