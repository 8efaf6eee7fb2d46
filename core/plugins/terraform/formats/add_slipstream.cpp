#include "core/plugins/terraform/formats/add_slipstream.h"

#include "core/base/tr.h"
#include "core/plugins/terraform/formats/slipstream.h"

#include <QRegularExpression>

namespace cyano::terraform {

namespace {

using Pattern = QRegularExpression;

/// Both placeholders, each on a line of its own between these two.
QString commands(const QString &before, const QString &after = {})
{
    return before + installPlaceholder + after + u'\n' + before + finalizePlaceholder + after + u'\n';
}

QString shellCommands(const QString &indent, bool isGoogle)
{
    return isGoogle ? commands(indent + "sudo bash -c '", "'") : commands(indent);
}

Failure<QString> byHand(const QString &attribute)
{
    return fail(
        Tr::tr("Its %1 is not a heredoc with a script or a cloud-config that can be added to. Put %2 and "
               "then %3 where its commands are.")
            .arg(attribute, installPlaceholder, finalizePlaceholder));
}

Result<TextEdit> extendCloudConfig(const QString &body, int offset, const QString &indent,
                                   const QString &attribute)
{
    const QRegularExpressionMatch key =
        Pattern(u'^' + indent + R"(runcmd\s*:([^\n]*)\n)", Pattern::MultilineOption).match(body);
    const int end = offset + int(body.size());
    if (!key.hasMatch())
        return TextEdit{end, end, indent + "runcmd:\n" + commands(indent + "- ")};
    if (!key.captured(1).section(u'#', 0, 0).trimmed().isEmpty())
        return byHand(attribute);
    const QString rest = body.mid(key.capturedEnd());
    const QRegularExpressionMatch nextKey =
        Pattern(u'^' + indent + R"([^\s#%$-])", Pattern::MultilineOption).match(rest);
    const QString list = nextKey.hasMatch() ? rest.left(nextKey.capturedStart()) : rest;
    const QRegularExpressionMatch item = Pattern(R"(^([ \t]*)-\s)", Pattern::MultilineOption).match(list);
    const int at = offset + int(key.capturedEnd() + list.size());
    return TextEdit{at, at, commands((item.hasMatch() ? item.captured(1) : indent) + "- ")};
}

Result<TextEdit> extend(const Item &attribute, bool isGoogle)
{
    static const Pattern heredoc(R"(\A(?:base64encode\(\s*)?<<-?([\w-]+)\r?\n((?:.*\n)*?)[ \t]*\1[\s)]*\z)");
    static const Pattern firstLine(R"(^([ \t]*)(\S.*))", Pattern::MultilineOption);
    static const Pattern shell(R"(\A#!.*\b(ba|da)?sh\b)");
    static const Pattern lastExit(R"(^[ \t]*(exit|exec|reboot)\b.*\s*\z)", Pattern::MultilineOption);
    const QRegularExpressionMatch match = heredoc.match(attribute.value.text().toString());
    const QString body = match.captured(2);
    const QRegularExpressionMatch first = firstLine.match(body);
    const int offset = attribute.value.begin + int(match.capturedStart(2));
    if (!isGoogle && first.capturedView(2).startsWith(u"#cloud-config"))
        return extendCloudConfig(body, offset, first.captured(1), attribute.words.first());
    const bool isShell =
        first.captured(2).contains(shell) || (isGoogle && !first.capturedView(2).startsWith(u"#!"));
    if (!match.hasMatch() || !isShell)
        return byHand(attribute.words.first());
    const qsizetype exit = body.indexOf(lastExit);
    const int at = offset + int(exit < 0 ? body.size() : exit);
    return TextEdit{at, at, shellCommands(first.captured(1), isGoogle)};
}

Result<TextEdit> forLinux(const Item &block, const QString &name)
{
    const bool isGoogle = name == u"metadata_startup_script";
    const bool isAzure = name == u"custom_data";
    if (const Item *attribute = block.find(name))
        return extend(*attribute, isGoogle);
    if (block.find(u"user_data_base64"))
        return byHand("user_data_base64");
    if (isGoogle && block.text(u"metadata").contains(u"startup-script"))
        return byHand("metadata");

    const SourceFile &file = *block.range.file;
    const int lastLine = file.lineStart(file.positionAt(block.value.end).line);
    if (!QStringView(file.text()).mid(lastLine, block.value.end - lastLine).trimmed().isEmpty())
        return fail(Tr::tr("Its closing brace must first be put on a line of its own."));
    const QString indent(block.items.isEmpty() ? 2 : block.items.first().range.start().column - 1, u' ');
    const QString inner = indent + "  ";
    const QString body =
        isGoogle ? QString(inner + "#!/bin/bash\n" + shellCommands(inner, true))
                 : QString(inner + "#cloud-config\n" + inner + "runcmd:\n" + commands(inner + "- "));
    const QString heredoc = "<<-EOF\n" + body + indent + "EOF\n";
    return TextEdit{lastLine, lastLine,
                    u'\n' + indent + name + " = "
                        + (isAzure ? QString("base64encode(" + heredoc + indent + ")\n") : heredoc)};
}

/// Windows does not run custom data, but Azure's own guest agent runs a command without any way in.
TextEdit runCommandFor(const Definition &machine)
{
    QString self = machine.name;
    QString repetition;
    if (machine.item.find(u"count")) {
        repetition = "  count              = length(" + self + ")\n";
        self += "[count.index]";
    } else if (machine.item.find(u"for_each")) {
        repetition = "  for_each           = toset(keys(" + self + "))\n";
        self += "[each.key]";
    }
    const int at = machine.item.range.end;
    return {at, at,
            "\n\nresource \"azurerm_virtual_machine_run_command\" \"" + machine.item.words.last()
                + "_agent\" {\n" + repetition
                + "  name               = \"cyanotype-agent\"\n  location           = " + self
                + ".location\n  virtual_machine_id = " + self + ".id\n\n  source {\n    script = <<-EOF\n"
                + commands("      ") + "    EOF\n  }\n}"};
}

Result<QString> withSlipstream(const Definition &machine, const QString &attribute)
{
    const SourceFile &file = *machine.item.range.file;
    if (file.path().endsWith(u".json"))
        return fail(Tr::tr(
            "It is written in JSON, which is usually generated. Add the agent's placeholders to what generates it."));
    Result<TextEdit> edit = attribute.isEmpty() ? runCommandFor(machine) : forLinux(machine.item, attribute);
    if (!edit)
        return edit.failure();
    edit->replacement.replace(u'\n', file.lineEnding());
    return applyEdits(file.text(), {*edit});
}

bool hasSlipstream(const Definition &machine, const Module &module, const Slipstream &slipstream)
{
    return std::ranges::any_of(module.definitions, [&](const Definition &other) {
        const bool isItsOwn =
            &other == &machine || (other.item.find(u"virtual_machine_id") && other.refersTo(machine.name));
        return isItsOwn && std::ranges::any_of(slipstream.carriers, [&](const Carrier &carrier) {
                   return carrier.installs() && carrier.reaches(module.prefixes.first() + other.name);
               });
    });
}

} // namespace

QList<Candidate> slipstreamCandidates(const Configuration &configuration)
{
    static const QHash<QString, QString> attributes = {{"aws_instance", "user_data"},
                                                       {"google_compute_instance", "metadata_startup_script"},
                                                       {"azurerm_linux_virtual_machine", "custom_data"},
                                                       {"azurerm_windows_virtual_machine", ""},
                                                       {"azurerm_virtual_machine", ""}};
    const Slipstream slipstream = findSlipstream(configuration);
    QList<Candidate> candidates;
    for (const Module &module : configuration.modules) {
        for (const Definition &machine : module.definitions) {
            const auto attribute = attributes.find(machine.item.words.value(1));
            if (!machine.isResource() || attribute == attributes.end())
                continue;
            candidates.append({module.prefixes.first() + machine.name, machine.item.range.file,
                               hasSlipstream(machine, module, slipstream)
                                   ? fail(Tr::tr("It has the agent's placeholders already."))
                                   : withSlipstream(machine, *attribute)});
        }
    }
    return candidates;
}

} // namespace cyano::terraform
