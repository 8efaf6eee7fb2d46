#include "core/plugins/terraform/formats/slipstream.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/formats/boot_system.h"
#include "core/plugins/terraform/formats/state.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSet>

namespace cyano::terraform {

namespace {

const QString knownName = R"(\s*instance\s*\??\.\s*cloudConfig\s*\??\.\s*(agentInstall|finalizeServer)\s*)";

/// Whether the script that it stands in has it commented out.
bool isSwitchedOff(QStringView text, qsizetype offset)
{
    const QStringView before = text.left(offset);
    return before.mid(before.lastIndexOf(u'\n') + 1).trimmed().startsWith(u'#');
}

bool holdsPlaceholder(const QString &text)
{
    static const QRegularExpression placeholder("<%=" + knownName + "%>");
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        if (!isSwitchedOff(text, match.capturedStart()))
            return true;
    }
    return false;
}

void addAttributes(const Item &item, QList<const Item *> &attributes)
{
    if (!item.isBlock)
        attributes.append(&item);
    for (const Item &inner : item.items)
        addAttributes(inner, attributes);
}

QString labelTemplate(const Definition &definition)
{
    if (definition.item.find(u"count"))
        return "${count.index}";
    // A key may hold any character. A lone resource is number 0, so that giving it a count changes nothing.
    return definition.item.find(u"for_each") ? QString("${md5(each.key)}") : QString("0");
}

class Finder
{
public:
    explicit Finder(const Configuration &configuration) : m_configuration(configuration) {}

    Slipstream find()
    {
        for (const Module &module : m_configuration.modules) {
            for (const Definition &definition : module.definitions)
                visit(definition, module);
            for (const Item &setting : module.settings)
                slotsIn(setting.range, false, {});
        }
        return m_found;
    }

private:
    void visit(const Definition &definition, const Module &module)
    {
        if (definition.isLocalCall())
            return;
        Carrier carrier{module.prefixes.first() + definition.name, {}, slotsOf(definition)};
        if (carrier.places.isEmpty())
            return;
        QList<SourceRange> scripts;
        for (const Slot &slot : std::as_const(carrier.places))
            scripts.append(slot.script);
        for (const QString &prefix : module.prefixes) {
            const Placed holder{prefix, &definition};
            carrier.isWindows =
                carrier.isWindows || isForWindows(scripts, pathOf(holder, m_configuration), m_configuration);
            for (const Placed &user : usersOf(holder, m_configuration)) {
                carrier.users.append(user.address()
                                     + (user.definition->isResource() ? QString() : QString(".")));
            }
        }
        for (const Item &moved : module.settings) {
            if (moved.words.first() == u"moved" && withoutKeys(moved.text(u"to")) == definition.name)
                carrier.formerNames.append(module.prefixes.first() + withoutKeys(moved.text(u"from")));
        }
        add(std::move(carrier));
    }

    QList<Slot> slotsOf(const Definition &definition)
    {
        // A called module's own uses of the two variables are replaced there.
        const bool withVariables =
            !definition.name.startsWith(u"var.") && !definition.name.contains(u".var.cyanotype_");
        const QString label =
            definition.isResource() && !isGoBetween(definition) ? labelTemplate(definition) : QString();
        QList<const Item *> attributes;
        addAttributes(definition.item, attributes);
        QList<Slot> found;
        for (const Item *attribute : std::as_const(attributes)) {
            const bool knowsItsKey =
                attribute != definition.item.find(u"count") && attribute != definition.item.find(u"for_each");
            if (attribute->words.first() != u"description" || definition.isResource())
                found += slotsIn(attribute->value, withVariables, knowsItsKey ? label : QString());
        }
        for (const SourceRange &attachment : definition.attachments)
            found += slotsIn(attachment, false, {});
        return found;
    }

    /// Blocks that read one template get one text, and so one token.
    void add(Carrier carrier)
    {
        const auto isIn = [](const Slot &slot, const Carrier &holder) {
            return std::ranges::any_of(holder.places, [&](const Slot &other) {
                return other.range.path() == slot.range.path() && other.range.begin == slot.range.begin;
            });
        };
        const auto shares = [&](const Carrier &other) {
            return other.name == carrier.name || std::ranges::any_of(carrier.places, [&](const Slot &slot) {
                       return isIn(slot, other);
                   });
        };
        // A block that reads several templates joins the carriers of them all.
        QList<Carrier> &all = m_found.carriers;
        const qsizetype first = std::ranges::find_if(std::as_const(all), shares) - all.cbegin();
        QList<Carrier> parts = all;
        parts.removeIf(std::not_fn(shares));
        parts.append(carrier);
        all.removeIf(shares);

        Carrier kept = parts.first();
        kept.places.clear();
        for (const Carrier &part : std::as_const(parts)) {
            for (const Slot &slot : part.places) {
                if (!isIn(slot, kept))
                    kept.places.append(slot);
            }
            kept.users += part.users;
        }
        kept.users.removeDuplicates();
        all.insert(first, kept);
    }

    QList<Slot> slotsIn(const SourceRange &range, bool withVariables, const QString &label)
    {
        static const QRegularExpression candidate(
            R"(<%=(.*?)(%>|$)|(?<![\w.])var\.cyanotype_(agent_install|finalize_server)\b)",
            QRegularExpression::MultilineOption);
        static const QRegularExpression known("\\A" + knownName + "\\z");
        QList<Slot> found;
        for (const QRegularExpressionMatch &match : candidate.globalMatch(m_configuration.codeOf(range))) {
            const SourceRange place{range.file, range.begin + int(match.capturedStart()),
                                    range.begin + int(match.capturedEnd())};
            const QString name = known.match(match.captured(1)).captured(1);
            const bool isOn = !isSwitchedOff(range.text(), match.capturedStart());
            if (match.hasCaptured(3)) {
                if (withVariables && isOn)
                    found.append({place, match.capturedView(3) == u"agent_install", true, label, range});
            } else if (!name.isEmpty() && match.capturedLength(2) > 0) {
                if (isOn)
                    found.append({place, name == u"agentInstall", false, label, range});
            } else {
                m_found.problems.append(
                    {.code = "terraform-placeholder",
                     .range = place,
                     .summary =
                         Tr::tr("The placeholder %1 is not known.").arg(place.text().trimmed().left(80)),
                     .detail =
                         Tr::tr("Only %1 and %2 are replaced. Give other values as Terraform variables.")
                             .arg(installPlaceholder, finalizePlaceholder)});
            }
        }
        return found;
    }

    const Configuration &m_configuration;
    Slipstream m_found;
};

} // namespace

bool Carrier::installs() const
{
    return std::ranges::any_of(places, &Slot::isInstall);
}

bool Carrier::finalizes() const
{
    return !std::ranges::all_of(places, &Slot::isInstall);
}

bool Carrier::reaches(const QString &address) const
{
    const QString block = withoutKeys(address);
    return std::ranges::any_of(users, [&](const QString &user) {
        return user.endsWith(u'.') ? block.startsWith(user) && isMachineType(typeOf(block)) : block == user;
    });
}

Slipstream findSlipstream(const Configuration &configuration)
{
    return Finder(configuration).find();
}

QStringList unreplacedIn(const Value &plan)
{
    const auto isLeft = [](const QString &text) {
        return holdsPlaceholder(text)
               || holdsPlaceholder(QString::fromLatin1(QByteArray::fromBase64(text.toLatin1())));
    };
    QStringList addresses;
    for (const Value &resource : plan["resource_changes"].list()) {
        const Value &change = resource["change"];
        if ((change["after"] != change["before"] && std::ranges::any_of(stringsIn(change["after"]), isLeft))
            || (!change["after"].isNull() && isLeft(resource["details"].string())))
            addresses.append(resource["address"].string());
    }
    return addresses;
}

QString labelOf(const QString &address)
{
    static const QRegularExpression lastKey(R"re(\[(\d+|"(?:\\.|[^"\\])*")\]\z)re");
    const Result<Value> key = fromJson(lastKey.match(address).captured(1).toUtf8());
    if (key && key->isString())
        return QString::fromLatin1(
            QCryptographicHash::hash(key->string().toUtf8(), QCryptographicHash::Md5).toHex());
    return QString::number(key ? key->toInteger() : 0);
}

Result<QMap<QString, QByteArray>> render(const Slipstream &slipstream, const CommandMaker &commandFor)
{
    QMap<QString, std::pair<SourceFilePtr, TextEdits>> edits;
    QSet<std::pair<QString, int>> cleaned;
    for (const Carrier &carrier : slipstream.carriers) {
        for (const Slot &slot : carrier.places) {
            const QString mark = slot.range.path().endsWith(u".json") ? QString("\\\"") : QString("\"");
            const QString quote = slot.isVariable ? mark : QString();
            auto &[file, own] = edits[slot.range.path()];
            file = slot.range.file;
            own.append({slot.range.begin, slot.range.end, quote + commandFor(carrier, slot) + quote});
            if (carrier.isWindows || cleaned.contains({slot.range.path(), slot.script.begin}))
                continue;
            cleaned.insert({slot.range.path(), slot.script.begin});
            for (int at = slot.script.begin; at < slot.script.end; ++at) {
                if (QStringView(file->text()).mid(at).startsWith(u"\r\n"))
                    own.append({at, at + 1, {}});
            }
        }
    }
    QMap<QString, QByteArray> files;
    for (const auto &[file, own] : std::as_const(edits)) {
        const Result<QString> text = applyEdits(file->text(), own);
        if (!text)
            return text.failure();
        files.insert(file->path(), text->toUtf8());
    }
    return files;
}

} // namespace cyano::terraform
