#include "string.h"

void *memcpy(void *to, const void *from, size_t count) {
    while (count--) ((char *)to)[count] = ((const char *)from)[count];
    return to;
}

void *memset(void *to, int byte, size_t count) {
    while (count--) ((char *)to)[count] = (char)byte;
    return to;
}

int memcmp(const void *left, const void *right, size_t count) {
    for (const unsigned char *a = left, *b = right; count--; a++, b++)
        if (*a != *b) return *a - *b;
    return 0;
}

size_t strlen(const char *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}

int strcmp(const char *left, const char *right) {
    while (*left && *left == *right) left++, right++;
    return (unsigned char)*left - (unsigned char)*right;
}
