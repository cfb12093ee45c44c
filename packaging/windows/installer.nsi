; Installs for the current user, and needs no administrator. tools/dist.sh defines the rest:
; VERSION, OUTPUT, FILES (the folder to install) and REMOVALS (the commands that delete those files).
Target amd64-unicode
!include MUI2.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lintel"

Name "Lintel ${VERSION}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Lintel"

!define MUI_ICON lintel.ico
!define MUI_UNICON lintel.ico
!define MUI_WELCOMEPAGE_TEXT "This installs Lintel for you alone, in $INSTDIR, and puts it on your PATH."
!define MUI_FINISHPAGE_TEXT "Open a new terminal, and type:$\n$\n    lintel new mygame$\n    lintel play mygame"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be replaced or deleted, so nothing is begun until it has closed.
!macro WAIT_UNTIL_CLOSED
  again:
  IfFileExists "$INSTDIR\lintel.exe" 0 closed
  ClearErrors
  FileOpen $0 "$INSTDIR\lintel.exe" a
  FileClose $0
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL "Lintel is running. Close it, and then choose Retry." /SD IDCANCEL IDRETRY again
  Abort "Lintel is running, so nothing was changed."
  closed:
!macroend

Section
  !insertmacro WAIT_UNTIL_CLOSED
  ; `pack` would hand on a file that an earlier version left among the players.
  IfFileExists "$INSTDIR\uninstall.exe" 0 +2
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Lintel.lnk" "$INSTDIR\lintel.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Lintel"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\lintel.exe"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  nsExec::ExecToLog '"$INSTDIR\lintel.exe" --join-path'
  Pop $0
  StrCmp $0 0 +3
    MessageBox MB_ICONEXCLAMATION "Lintel is installed, but is not on your PATH. Add $INSTDIR to it." /SD IDOK
    SetErrorLevel 1
SectionEnd

Section Uninstall
  !insertmacro WAIT_UNTIL_CLOSED
  nsExec::ExecToLog '"$INSTDIR\lintel.exe" --leave-path'
  Pop $0
  Delete "$SMPROGRAMS\Lintel.lnk"
  DeleteRegKey HKCU "${ENTRY}"
  Delete "$INSTDIR\uninstall.exe"
  ; By name, so that whatever a maker has put here is kept.
  !include "${REMOVALS}"
SectionEnd
