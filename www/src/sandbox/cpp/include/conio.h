#pragma once
static inline int getch(void) { return '\r'; }
static inline int kbhit(void) { return 1; }
static inline void clrscr(void) {}
#define _getch getch
#define getche getch
#define _kbhit kbhit
