#include "core/hosts/scripts/python_check.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/hosts/scripts/real_library.h"
#include "core/hosts/scripts/script_environment.h"

namespace cyano::scripts {

namespace {

/// The source of each module of the packages that scripts get, by its name.
Value ownModules()
{
    ValueMap modules;
    for (const QString &package : {u"cloudify"_qs, u"cloudify_rest_client"_qs}) {
        for (const QFileInfo &file : QDir(":/runtime/" + package).entryInfoList({"*.py"})) {
            const QString name =
                file.baseName() == u"__init__" ? package : QString(package + u'.' + file.baseName());
            modules.insert({name, (*SourceFile::read(file.filePath()))->text()});
        }
    }
    return modules;
}

/// `problem` is from precheck.py.
Diagnostic findingOf(const Value &problem, const QString &file, const QString &python)
{
    const QString &kind = problem["kind"].string();
    const QString &name = problem["name"].string();
    if (kind == u"syntax")
        return {.code = "script-unusable",
                .summary = Tr::tr("%1 is not valid Python 3 (%2).").arg(file, name)};
    if (kind == u"standard") {
        return {.code = "script-unusable",
                .summary = Tr::tr("%1 imports %2, which the standard library of %3 does not have.")
                               .arg(file, name, python)};
    }
    if (kind == u"cloudify") {
        return {.code = "module-missing",
                .summary =
                    Tr::tr("%1 imports %2, which the scripts' %3 package does not have.")
                        .arg(file, name,
                             name.startsWith(u"cloudify") ? QString("cloudify") : name.section(u'.', 0, 0)),
                .detail = Tr::tr(
                    "Check the name. A plugin can use all of Cloudify's library, but a script only a part.")};
    }
    return {.severity = Severity::Warning,
            .code = "module-missing",
            .summary = Tr::tr("%1 imports %2, which this machine does not have.").arg(file, name),
            .detail = Tr::tr("Install it for %1, unless an earlier operation does.").arg(python)};
}

} // namespace

PythonCheck::~PythonCheck()
{
    if (m_checker) {
        m_checker->closeWriteChannel();
        m_checker->waitForFinished();
    }
}

Diagnostics PythonCheck::checkInterpreter()
{
    if (!m_python)
        m_python = findPython();
    if (!m_python->isEmpty())
        return {};
    return {{.code = "python-missing",
             .summary = Tr::tr("This blueprint needs Python 3, but python3 is not on the PATH."),
             .detail = Tr::tr("Install it, or set CYANO_PYTHON to its path.")}};
}

Diagnostics PythonCheck::checkRendering(const QString &script)
{
    static const QRegularExpression rendering("resource[-_]and[-_]render");
    if (!script.contains(rendering))
        return {};
    if (Diagnostics missing = checkInterpreter(); !missing.isEmpty())
        return missing;
    if (!m_hasJinja) {
        QProcess probe;
        probe.setWorkingDirectory("/");
        probe.start(*m_python, {"-c", "import jinja2"});
        m_hasJinja = probe.waitForFinished(-1) && probe.exitCode() == 0;
    }
    if (*m_hasJinja)
        return {};
    return {{.code = "jinja2-missing",
             .summary = Tr::tr("A script renders a template, but %1 has no Jinja2.").arg(*m_python),
             .detail = Tr::tr("Install it: 'apt install python3-jinja2' or 'pip install jinja2'.")}};
}

Diagnostics PythonCheck::checkFile(const QString &name, const QString &file, const QString &importFolder)
{
    if (Diagnostics missing = checkInterpreter(); !missing.isEmpty())
        return missing;
    // Python cannot open what is built in.
    if (file.startsWith(u':'))
        return {};
    if (!m_checker) {
        m_checker = std::make_unique<QProcess>();
        m_checker->setWorkingDirectory("/");
        m_checker->start(*m_python, {"-c", (*SourceFile::read(":/runtime/precheck.py"))->text()});
        m_checker->write(toJson(ownModules()) + '\n');
    }
    m_checker->write(toJson(ValueList{file, importFolder}) + '\n');
    while (!m_checker->canReadLine() && m_checker->waitForReadyRead()) {
    }
    const Result<Value> answer = fromJson(m_checker->readLine());
    if (!answer) {
        return {{.code = "python-missing",
                 .summary = Tr::tr("%1 does not work as Python 3.").arg(*m_python),
                 .detail = QString::fromUtf8(m_checker->readAllStandardError()).trimmed()}};
    }
    Diagnostics findings;
    for (const Value &problem : answer->list()) {
        const QString &path = problem["file"].string();
        findings.append(
            findingOf(problem, path == file ? name : QDir(importFolder).relativeFilePath(path), *m_python));
    }
    return findings;
}

Diagnostics PythonCheck::checkFileForHost(const QString &name, const QString &file)
{
    Diagnostics findings = checkFile(name, file, QFileInfo(file).path());
    findings.removeIf([](const Diagnostic &finding) { return !isAboutRealLibrary(finding); });
    return findings;
}

} // namespace cyano::scripts
