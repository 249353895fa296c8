; Installs for the current user, so it needs no administrator. packaging/windows/build defines
; VERSION, VERSION_NUMBERS, STAGE, ICON and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\org.iced2048.Iced2048"

Name "2048"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\iced-2048"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "2048, version ${VERSION}"

VIProductVersion "${VERSION_NUMBERS}.0"
VIAddVersionKey ProductName "2048"
VIAddVersionKey FileDescription "2048 Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Copyright 2026 The iced-2048 authors. MIT licence."

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\iced-2048.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "2048 will be removed. Your games, settings and themes are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\iced-2048.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\iced-2048.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "2048 is still open. Close it, and then choose Retry." \
      /SD IDCANCEL IDRETRY +2
    Abort "Nothing was changed."
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilClosed
  SetOutPath "$INSTDIR"
  File "${STAGE}/iced-2048.exe"
  File "${STAGE}/LICENSE.txt"
  File "${STAGE}/third-party-licences.txt"
  File "${STAGE}/rust-library-licences.html"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\2048.lnk" "$INSTDIR\iced-2048.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "2048"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\iced-2048.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; File by file, because the player may have chosen a folder that holds other things.
Section Uninstall
  !insertmacro WaitUntilClosed
  Delete "$SMPROGRAMS\2048.lnk"
  Delete "$INSTDIR\iced-2048.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\third-party-licences.txt"
  Delete "$INSTDIR\rust-library-licences.html"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
