#include "core/hosts/scripts/ctx_properties.h"

#include "core/base/tr.h"
#include "core/hosts/scripts/ctx_words.h"
#include "core/hosts/scripts/property_path.h"

namespace cyano::scripts {

Result<Value> CtxProperties::startOf(const QString &path, bool isSeen)
{
    for (const QString &name : {path, parsePath(path, {}).first().string()}) {
        const auto found = isSeen ? m_access.read(m_instanceId, name) : m_access.peek(m_instanceId, name);
        if (!found)
            return found.failure();
        if (const std::optional<Value> &value = *found)
            return Value(ValueMap{{name, *value}});
    }
    return Value(ValueMap());
}

Result<Value> CtxProperties::write(const Changes &changes)
{
    for (const auto &change : changes) {
        if (m_access.isStale(m_instanceId, change.first)) {
            m_access.askToRunAgain(m_instanceId);
            return fail(Tr::tr("Another operation has changed '%1' since this script read it, so it was not "
                               "written. The script will be run again.")
                            .arg(change.first));
        }
    }
    const Result<> written = m_access.write(m_instanceId, changes, m_author);
    return written ? Result<Value>(Value()) : written.failure();
}

Result<Value> CtxProperties::answer(const ValueList &words)
{
    const QString first = words.value(0).toPythonString();
    const bool namesOne = words.size() > 1 && (first == u"get" || first == u"pop");
    if (words.size() < 2 || namesOne) {
        const bool mayWantAll =
            words.isEmpty() || (!namesOne && (first == u"keys" || verbOf(words) == u"get_all"));
        const QString name = words.value(namesOne ? 1 : 0).toPythonString();
        const Result<Value> current = mayWantAll ? m_access.readAll(m_instanceId) : startOf(name, true);
        if (!current || !namesOne || first == u"get")
            return current ? readProperties(*current, words) : current;
        if (!current->contains(name))
            return words.size() > 2 ? words[2] : readProperties({}, {name});
        const Result<Value> removed = write({{name, std::nullopt}});
        return removed ? (*current)[name] : removed;
    }
    if (first == u"update" && words[1].isMap()) {
        Changes changes;
        for (const Entry &entry : words[1].map())
            changes.append({entry.name, entry.value});
        return write(changes);
    }
    if (words.size() > 2)
        return fail(Tr::tr("A runtime property takes one value. Put quotes around a value with spaces."));
    const Result<Value> current = startOf(first, false);
    if (!current)
        return current;
    const ValueList path = parsePath(first, *current);
    const QString name = path.first().string();
    const Result<Value> changed = withValueAt(*current, path, words[1]);
    return changed ? write({{name, (*changed)[name]}}) : changed;
}

Result<Value> CtxProperties::store(const ValueMap &set, const ValueList &removed, bool needsAll)
{
    Changes changes;
    for (const Value &name : removed)
        changes.append({name.string(), std::nullopt});
    for (const Entry &entry : set)
        changes.append({entry.name, entry.value});
    const auto isStale = [this](const auto &change) { return m_access.isStale(m_instanceId, change.first); };
    if (needsAll ? !m_access.staleNames(m_instanceId).isEmpty() : std::ranges::any_of(changes, isStale))
        return Value(false);
    const Result<> written = m_access.write(m_instanceId, changes, m_author);
    return written ? Result<Value>(true) : written.failure();
}

Result<Value> CtxProperties::news()
{
    ValueMap set;
    ValueList removed;
    for (const QString &name : m_access.staleNames(m_instanceId)) {
        const Result<std::optional<Value>> found = m_access.peek(m_instanceId, name);
        if (!found)
            return found.failure();
        if (const std::optional<Value> &value = *found)
            set.insert({name, *value});
        else
            removed.append(name);
    }
    m_access.catchUp(m_instanceId);
    return Value(ValueMap{{"set", set}, {"removed", removed}});
}

} // namespace cyano::scripts
