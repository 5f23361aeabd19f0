#include "core/guard/shell/powershell.h"

#include "core/base/result.h"

#include <QRegularExpression>

namespace muster::guard::shell {

QString fromPowerShell(QString command)
{
    const QString start = uR"((^|[;|&({\n])\s*)"_s;
    const QString value = uR"((?:'[^']*'|"[^"]*"|[^\s;|]+))"_s;
    const std::initializer_list<std::pair<QString, QString>> spellings = {
        {uR"(@(['"])\n.*?\n\1@)"_s, u"text"_s},
        {uR"(`\n|`)"_s, u" "_s},
        {uR"(\\)"_s, u"/"_s},
        {uR"(\$null\b)"_s, u"/dev/null"_s},
        {uR"(\$env:USERPROFILE\b)"_s, u"$HOME"_s},
        {uR"(\$env:TE?MP\b)"_s, u"$TMPDIR"_s},
        {uR"(\$env:)"_s, u"$"_s},
        {uR"(\s-(?:Value|Encoding|ItemType|ErrorAction|InputObject)\s+)"_s + value, QString()},
        {uR"(\s-(?:Force|Path|LiteralPath|FilePath|Destination|NoNewline|Append|Confirm\S*)(?=\s|$|;))"_s, QString()},
        {uR"(\s-Rec(?:urse)?\b)"_s, u" -r"_s},
        {start + uR"((?:Remove-Item|ri|del|erase|rmdir|rd)(?=\s))"_s, uR"(\1 rm)"_s},
        {start + uR"((?:Set-Content|Add-Content|Clear-Content|Out-File|New-Item)\s+()"_s + value + u')',
         uR"(\1 touch \2; :)"_s},
        {start + uR"((?:Copy-Item|copy)(?=\s))"_s, uR"(\1 cp)"_s},
        {start + uR"((?:Move-Item|move)(?=\s))"_s, uR"(\1 mv)"_s},
        {start + uR"((?:Set-Location|Push-Location|sl)(?=\s))"_s, uR"(\1 cd)"_s},
        {start + uR"(git\.exe\b)"_s, uR"(\1 git)"_s},
    };
    for (const auto &[pattern, replacement] : spellings)
        command.replace(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                                        | QRegularExpression::DotMatchesEverythingOption),
                        replacement);
    return command;
}

} // namespace muster::guard::shell
