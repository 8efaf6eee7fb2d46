#include "core/plugins/terraform/formats/plan.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/formats/state.h"

#include <QCryptographicHash>

namespace cyano::terraform {

namespace {

const char unknownValue[] = "(known after apply)";

QString actionOf(const Value &resource)
{
    const ValueList &actions = resource["change"]["actions"].list();
    const QString action = actions.size() > 1 ? QStringLiteral("replace") : actions.value(0).string();
    if (action != u"no-op")
        return action == u"read" ? QString() : action;
    if (resource["change"].contains("importing"))
        return "import";
    return resource.contains("previous_address") ? QString("move") : QString();
}

/// One place in a change: its two values, their masks, and what is not known yet.
struct ChangedValue
{
    Value before, after, beforeMask, afterMask, unknown;

    static ChangedValue of(const Value &change)
    {
        return {change["before"], change["after"], change["before_sensitive"], change["after_sensitive"],
                change["after_unknown"]};
    }
    ChangedValue at(const Value &key) const
    {
        const auto part = [&](const Value &whole) {
            return key.isString() ? whole[key.string()] : whole.list().value(key.toInteger());
        };
        return {part(before), part(after), part(beforeMask), part(afterMask), part(unknown)};
    }
};

QStringList markedIn(const Value &change)
{
    const ChangedValue place = ChangedValue::of(change);
    return stringsHidden(place.before, hideMasked(place.before, place.beforeMask))
           + stringsHidden(place.after, hideMasked(place.after, place.afterMask));
}

QString stepped(const QString &path, const Value &key)
{
    if (!key.isString())
        return path + u'[' + key.toPythonString() + u']';
    return path.isEmpty() ? key.string() : QString(path + u'.' + key.string());
}

void compare(const QString &path, const ChangedValue &place, const QStringList &secrets,
             QList<Change::Field> &fields)
{
    const bool isUnknown = place.unknown.toBool();
    const bool isHidden = place.beforeMask.toBool() || place.afterMask.toBool();
    const auto opens = [](const Value &value) { return value.isNull() || !value.isScalar(); };
    if (!isUnknown && !isHidden && opens(place.before) && opens(place.after)) {
        QStringList names =
            place.before.map().names() + place.after.map().names() + place.unknown.map().names();
        names.sort();
        names.removeDuplicates();
        ValueList keys = Value::fromStrings(names).list();
        for (qint64 index = 0; index < std::max(place.before.list().size(), place.after.list().size());
             ++index)
            keys.append(index);
        for (const Value &key : std::as_const(keys))
            compare(stepped(path, key), place.at(key), secrets, fields);
    } else if (isUnknown || place.before != place.after) {
        const auto shown = [&](const Value &value, const Value &mask) {
            return hideSecrets(hideMasked(value, isHidden ? Value(true) : mask), secrets);
        };
        fields.append({path, shown(place.before, place.beforeMask),
                       isUnknown ? Value(unknownValue) : shown(place.after, place.afterMask)});
    }
}

QString spelt(const Value &value)
{
    const bool isRemark = value.string() == hiddenValue || value == Value(unknownValue);
    return isRemark ? value.string() : QString::fromUtf8(toJson(value));
}

QStringList linesOf(const Change::Field &field)
{
    const QString note = field.forcesReplacement ? QString("  # " + Tr::tr("forces replacement")) : QString();
    const QString start = "    "
                          + QString::fromLatin1(field.before.isNull()  ? "+ "
                                                : field.after.isNull() ? "- "
                                                                       : "~ ")
                          + field.path;
    if (field.before.string().trimmed().contains(u'\n') || field.after.string().trimmed().contains(u'\n')) {
        QStringList lines = {start + u':' + note};
        for (const QString &line : lineDiff(field.before.string(), field.after.string()))
            lines.append("        " + line);
        return lines;
    }
    if (field.before.isNull() || field.after.isNull())
        return {start + " = " + spelt(field.before.isNull() ? field.after : field.before) + note};
    return {start + " = " + spelt(field.before) + " -> " + spelt(field.after) + note};
}

QString headingOf(const Change &change)
{
    const QHash<QString, QString> forms = {
        {"create", "+ " + Tr::tr("%1 will be created")},
        {"replace", QStringLiteral("± ") + Tr::tr("%1 will be replaced")},
        {"delete", "- " + Tr::tr("%1 will be destroyed")},
        {"forget", "- " + Tr::tr("%1 will be forgotten, but not destroyed")},
        {"import", "+ " + Tr::tr("%1 will be imported")},
        {"move", "~ " + Tr::tr("%1 is the new address of a resource")}};
    return forms.value(change.action, "~ " + Tr::tr("%1 will be changed in place")).arg(change.address);
}

} // namespace

Plan::Plan(Value json, QStringList secrets) : m_json(std::move(json)), m_secrets(std::move(secrets))
{
    for (const Value &resource : m_json["resource_changes"].list()) {
        Change change{resource["address"].string(), actionOf(resource)};
        if (change.action.isEmpty())
            continue;
        change.details = resource["details"].string();
        if (change.action != u"delete" && change.action != u"forget")
            compare({}, ChangedValue::of(resource["change"]), m_secrets + markedIn(resource["change"]),
                    change.fields);
        for (const Value &cause : resource["change"]["replace_paths"].list()) {
            const QString path =
                std::accumulate(cause.list().begin(), cause.list().end(), QString(), stepped);
            for (Change::Field &field : change.fields) {
                field.forcesReplacement |= field.path == path || field.path.startsWith(path + u'.')
                                           || field.path.startsWith(path + u'[');
            }
        }
        // What every new resource gets, such as its id, would bury what was asked for.
        change.fields.removeIf([&](const Change::Field &field) {
            return change.action != u"update" && !field.forcesReplacement
                   && field.after == Value(unknownValue);
        });
        m_changes.append(std::move(change));
    }
    for (const Entry &output : m_json["output_changes"].map())
        compare(output.name, ChangedValue::of(output.value), m_secrets, m_outputs);
}

QString Plan::text() const
{
    if (isEmpty())
        return Tr::tr("No changes.");
    const auto count = [this](const char *action) {
        return QString::number(std::ranges::count(m_changes, QString::fromLatin1(action), &Change::action));
    };
    QStringList lines = {Tr::tr("Plan: %1 to create, %2 to change, %3 to replace, %4 to destroy.")
                             .arg(count("create"), count("update"), count("replace"), count("delete"))};
    for (const Change &change : m_changes) {
        lines << QString() << headingOf(change);
        for (const Change::Field &field : change.fields)
            lines += linesOf(field);
        if (!change.details.isEmpty())
            lines += change.details;
    }
    if (!m_outputs.isEmpty())
        lines << QString() << Tr::tr("Outputs:");
    for (const Change::Field &field : m_outputs)
        lines += linesOf(field);
    return lines.join(u'\n');
}

QString Plan::text(const std::function<QString(const QString &)> &mask) const
{
    const auto hide = [&](QList<Change::Field> &fields) {
        for (Change::Field &field : fields) {
            const QStringList texts = stringsIn(ValueList{field.before, field.after});
            const auto isSecret = [&](const QString &text) {
                return mask(text) != text || text.contains(hiddenValue);
            };
            if (std::ranges::none_of(texts, isSecret))
                continue;
            if (!field.before.isNull())
                field.before = hiddenValue;
            if (field.after.isString())
                field.after = mask(field.after.string());
        }
    };
    Plan shown = *this;
    for (Change &change : shown.m_changes)
        hide(change.fields);
    hide(shown.m_outputs);
    return mask(shown.text());
}

QString Plan::digest() const
{
    // Of what is shown, since a digest of a secret would let it be guessed.
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(toJson(drift()));
    for (const Change &change : m_changes)
        hash.addData(change.details.toUtf8());
    return QString::fromLatin1(hash.result().toHex());
}

QByteArray Plan::exactDigest() const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Value &resource : m_json["resource_changes"].list()) {
        if (!actionOf(resource).isEmpty())
            hash.addData(toJson(ValueList{resource["address"], resource["change"]["after"]}));
    }
    for (const Entry &output : m_json["output_changes"].map())
        hash.addData(toJson(ValueList{output.name, output.value["after"]}));
    return hash.result().toHex();
}

ValueMap Plan::drift() const
{
    ValueMap drift;
    for (const Change &change : m_changes) {
        ValueMap fields;
        for (const Change::Field &field : change.fields)
            fields.insert({field.path, ValueMap{{"expected", field.after}, {"actual", field.before}}});
        drift.insert({change.address, ValueMap{{"action", change.action}, {"fields", fields}}});
    }
    return drift;
}

Value Plan::publicJson() const
{
    const auto scrubbed = [this](Value change) {
        const QStringList secrets = m_secrets + markedIn(change);
        for (const char *side : {"before", "after"}) {
            const QString name = QString::fromLatin1(side);
            const Value value =
                hideMasked(hideMasked(change[name], change["before_sensitive"]), change["after_sensitive"]);
            change = change.with(name, hideSecrets(value, secrets));
        }
        return change;
    };
    ValueList resources;
    for (const Value &resource : m_json["resource_changes"].list())
        resources.append(resource.with("change", scrubbed(resource["change"])));
    ValueMap outputs;
    for (const Entry &output : m_json["output_changes"].map())
        outputs.insert({output.name, scrubbed(output.value)});
    return ValueMap{{"format_version", m_json["format_version"]},
                    {"terraform_version", m_json["terraform_version"]},
                    {"resource_changes", resources},
                    {"output_changes", outputs}};
}

QStringList lineDiff(const QString &before, const QString &after)
{
    const auto split = [](const QString &text) {
        QStringList lines = QString(text).remove(u'\r').split(u'\n');
        if (lines.last().isEmpty())
            lines.removeLast();
        return lines;
    };
    const QStringList from = split(before);
    const QStringList to = split(after);
    constexpr qsizetype context = 3;
    constexpr qsizetype farthest = 200;

    QStringList lines;
    for (qsizetype left = 0, right = 0; left < from.size() || right < to.size();) {
        // The nearest pair of equal lines; failing that, all the rest differs.
        const auto [removed, added] = [&]() -> std::pair<qsizetype, qsizetype> {
            for (qsizetype distance = 0; distance < farthest; ++distance) {
                for (qsizetype skip = 0; skip <= distance && left + skip < from.size(); ++skip) {
                    if (right + distance - skip < to.size()
                        && from[left + skip] == to[right + distance - skip])
                        return {skip, distance - skip};
                }
            }
            return {from.size() - left, to.size() - right};
        }();
        for (const qsizetype end = left + removed; left < end; ++left)
            lines.append("- " + from[left]);
        for (const qsizetype end = right + added; right < end; ++right)
            lines.append("+ " + to[right]);
        if (left < from.size()) {
            lines.append("  " + from[left++]);
            ++right;
        }
    }
    QStringList shown;
    const QString gap = QStringLiteral("  …");
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const qsizetype first = std::max<qsizetype>(0, index - context);
        if (std::ranges::any_of(lines.mid(first, index + context + 1 - first),
                                [](const QString &line) { return line[0] != u' '; }))
            shown.append(lines[index]);
        else if (!shown.endsWith(gap))
            shown.append(gap);
    }
    return shown;
}

} // namespace cyano::terraform
