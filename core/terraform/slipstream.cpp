#include "core/terraform/slipstream.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/terraform/state.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace cyano::terraform {

namespace {

bool isMachineType(const QString &type)
{
    static const QRegularExpression types(
        R"(\A(aws_(instance|spot_instance_request|autoscaling_group)|google_compute_(instance(_from_template)?|)"
        R"((region_)?instance_group_manager)|azurerm_(\w+_)?virtual_machine(_scale_set)?|openstack_compute_instance_v2)\z)");
    return type.contains(types);
}

/// Whether it only hands its text on to others.
bool isGoBetween(const Definition &definition)
{
    static const QRegularExpression templates(
        R"(\A(aws_launch_(template|configuration)|google_compute_(region_)?instance_template|cloudinit_config|template_\w+)\.)");
    return definition.isResource() ? definition.name.contains(templates)
                                   : !definition.name.startsWith(u"module.");
}

QList<const Definition *> usersOf(const Definition &holder, const Module &module)
{
    QList<const Definition *> reached = {&holder};
    for (qsizetype index = 0; index < reached.size(); ++index) {
        const Definition &from = *reached[index];
        for (const Definition &other : module.definitions) {
            if (isGoBetween(from) && !reached.contains(&other) && other.refersTo(from.name))
                reached.append(&other);
        }
    }
    reached.removeIf([](const Definition *definition) { return isGoBetween(*definition); });
    // A template may also be used by a policy or an alarm.
    const auto isMachine = [](const Definition *definition) {
        return isMachineType(typeOf(definition->name));
    };
    if (std::ranges::any_of(reached, isMachine))
        reached.removeIf(
            [&](const Definition *definition) { return definition->isResource() && !isMachine(definition); });
    return reached;
}

bool isForWindows(const Definition &definition, const Configuration &configuration)
{
    static const QRegularExpression signs(
        R"re(\bazurerm_windows_virtual_machine|\bos_profile_windows_config\b|"CustomScriptExtension"|<powershell>|)re"
        R"re(#ps1|\b(windows-startup|sysprep-specialize)-script-)re");
    const auto shows = [&](const SourceRange &range) {
        for (const QRegularExpressionMatch &sign : signs.globalMatch(range.text().toString())) {
            if (!configuration.outlines.value(range.path()).isComment(range.begin + sign.capturedStart()))
                return true;
        }
        return false;
    };
    return definition.name.contains(signs) || shows(definition.item.range)
           || std::ranges::any_of(definition.attachments, shows);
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
        Carrier carrier{module.prefixes.first() + definition.name};
        carrier.places = slotsIn(
            definition.item.range, !definition.name.startsWith(u"var."),
            definition.isResource() && !isGoBetween(definition) ? labelTemplate(definition) : QString());
        for (const SourceRange &attachment : definition.attachments)
            carrier.places += slotsIn(attachment, false, {});
        if (carrier.places.isEmpty())
            return;
        carrier.isWindows = isForWindows(definition, m_configuration);
        for (const Definition *user : usersOf(definition, module)) {
            carrier.isWindows = carrier.isWindows || isForWindows(*user, m_configuration);
            for (const QString &prefix : module.prefixes)
                carrier.users.append(prefix + user->name + (user->isResource() ? QString() : QString(".")));
        }
        for (const Item &moved : module.settings) {
            if (moved.words.first() == u"moved" && withoutKeys(moved.text(u"to")) == definition.name)
                carrier.formerNames.append(module.prefixes.first() + withoutKeys(moved.text(u"from")));
        }
        add(std::move(carrier));
    }

    /// Blocks that read one template get one text, and so one token.
    void add(Carrier carrier)
    {
        const auto isIn = [](const Slot &slot, const Carrier &holder) {
            return std::ranges::any_of(holder.places, [&](const Slot &other) {
                return other.range.path() == slot.range.path() && other.range.begin == slot.range.begin;
            });
        };
        const auto sharer = std::ranges::find_if(m_found.carriers, [&](const Carrier &other) {
            return other.name == carrier.name || std::ranges::any_of(carrier.places, [&](const Slot &slot) {
                       return isIn(slot, other);
                   });
        });
        Carrier &kept = sharer != m_found.carriers.end() ? *sharer : m_found.carriers.emplace_back(carrier);
        const QList<Slot> places =
            sharer != m_found.carriers.end() ? carrier.places : std::exchange(kept.places, {});
        for (const Slot &slot : places) {
            if (!isIn(slot, kept))
                kept.places.append(slot);
        }
        kept.users += carrier.users;
        kept.users.removeDuplicates();
    }

    QList<Slot> slotsIn(const SourceRange &range, bool withVariables, const QString &label)
    {
        static const QRegularExpression candidate(
            R"(<%=(.*?)(%>|$)|(?<![\w.])var\.cyanotype_(agent_install|finalize_server)\b)",
            QRegularExpression::MultilineOption);
        static const QRegularExpression known(
            R"(\A\s*instance\s*\??\.\s*cloudConfig\s*\??\.\s*(agentInstall|finalizeServer)\s*\z)");
        const Outline outline = m_configuration.outlines.value(range.path());
        QList<Slot> found;
        for (const QRegularExpressionMatch &match : candidate.globalMatch(range.text().toString())) {
            const SourceRange place{range.file, range.begin + int(match.capturedStart()),
                                    range.begin + int(match.capturedEnd())};
            const QString name = known.match(match.captured(1)).captured(1);
            if (outline.isComment(place.begin))
                continue;
            if (match.hasCaptured(3)) {
                if (withVariables)
                    found.append({place, match.capturedView(3) == u"agent_install", true, label});
            } else if (!name.isEmpty() && match.capturedLength(2) > 0) {
                found.append({place, name == u"agentInstall", false, label});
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
    for (const Carrier &carrier : slipstream.carriers) {
        for (const Slot &slot : carrier.places) {
            const QString mark = slot.range.path().endsWith(u".json") ? QString("\\\"") : QString("\"");
            const QString quote = slot.isVariable ? mark : QString();
            auto &[file, own] = edits[slot.range.path()];
            file = slot.range.file;
            own.append({slot.range.begin, slot.range.end, quote + commandFor(carrier, slot) + quote});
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
