#include "core/plugins/terraform/formats/boot_system.h"

#include "core/plugins/terraform/formats/state.h"

#include <QRegularExpression>

namespace cyano::terraform {

namespace {

using Pattern = QRegularExpression;
/// Whether it is Windows; nothing if there is no telling.
using Answer = std::optional<bool>;

Answer byType(const Definition &machine)
{
    static const Pattern windows(R"(\bos_profile_windows_config\b)");
    if (machine.name.startsWith(u"azurerm_windows_") || machine.code.contains(windows))
        return true;
    return machine.name.startsWith(u"azurerm_linux_") ? Answer(false) : Answer();
}

Answer byMachine(const Placed &placed, const Configuration &configuration)
{
    // A command is for the machine that it is sent to, whichever others it mentions.
    if (const Item *served = placed.definition->item.find(u"virtual_machine_id")) {
        const Definition reference{.code = configuration.codeOf(served->value)};
        for (const Definition &machine : configuration.moduleAt(placed.prefix)->definitions) {
            if (machine.isResource() && isMachineType(typeOf(machine.name))
                && reference.refersTo(machine.name))
                return byType(machine).value_or(false);
        }
    }
    return byType(*placed.definition);
}

/// The first mark by which a boot agent chooses an interpreter decides; the rest is only content.
Answer byHeader(const QString &text)
{
    static const Pattern header(
        R"re((?<linux>(^|"|\\n)\s*#!\s?/)|<powershell>|(^|"|\\n)\s*(#ps1|rem cmd\b)|)re"
        // EC2Launch v2
        R"re(\btask\\?"?\s*[:=]\s*\\?["']?executeScript\b|)re"
        // A web page has this tag too, so it must open the text or follow one of EC2's own.
        R"re((\A\s*"?|[=(]\s*<<-?[\w-]+|(\s[=:?]\s*|[(\[,]\s*)"|</(persist|runAsLocalSystem|detach)>)(\s|\\[rn])*<script>)re",
        Pattern::MultilineOption);
    const QRegularExpressionMatch match = header.match(text);
    return match.hasMatch() ? Answer(!match.hasCaptured(u"linux")) : Answer();
}

bool byHints(const QString &text)
{
    static const Pattern windows(
        R"re("CustomScriptExtension\\?"|\b(windows-startup|sysprep-specialize)-script-|)re"
        // As a command, and not as a package to install.
        R"re((^|["';&|]|\\n)\s*(- +)?powershell(\.exe)? +-\w)re",
        Pattern::MultilineOption);
    static const Pattern linuxSigns(R"(#cloud-config|\bbash\b)");
    return text.contains(windows)
           || (text.contains(u"azurerm_windows_virtual_machine") && !text.contains(linuxSigns));
}

bool isLinuxOnly(const SourceRange &script)
{
    static const Pattern key(R"re((metadata_startup_script|(?<![\w-])startup-script)"?\s*[=:]\s*\z)re");
    return script.file->text().left(script.begin).right(80).contains(key);
}

} // namespace

bool isForWindows(const QList<SourceRange> &scripts, const QList<Placed> &path,
                  const Configuration &configuration)
{
    static const Pattern cloudConfig(R"((^|"|\\n)\s*#cloud-config)", Pattern::MultilineOption);
    for (const Placed &placed : path) {
        if (const Answer answer = byMachine(placed, configuration))
            return *answer;
    }
    if (std::ranges::any_of(scripts, isLinuxOnly))
        return false;

    // The nearest text first, since a block may also hold scripts for others.
    QStringList texts;
    for (const SourceRange &script : scripts)
        texts.append(configuration.codeOf(script));
    for (const Placed &placed : path) {
        for (const SourceRange &attachment : placed.definition->attachments)
            texts.append(configuration.codeOf(attachment));
        texts.append(placed.definition->code);
    }
    for (const QString &text : std::as_const(texts)) {
        // Both cloud-init and cloudbase-init read that, and its files may have any header.
        const qsizetype config = text.indexOf(cloudConfig);
        if (const Answer answer = byHeader(config < 0 ? text : text.left(config)))
            return *answer;
        if (config >= 0)
            break;
    }
    return std::ranges::any_of(texts, byHints);
}

} // namespace cyano::terraform
