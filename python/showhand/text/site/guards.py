"""Requests that are turned down before they reach a route, and routes that fail."""

from ..phrases import Phrases

PHRASES: Phrases = {
    "error.other_site": (
        "requests from other sites are refused",
        "不接受来自其他网站的请求",
        "不接受來自其他網站的請求",
    ),
    "error.database": (
        "the server's database is busy or out of order; try again in a moment",
        "服务器的数据库正忙或出了故障，请稍后再试",
        "伺服器的資料庫忙碌中或發生故障，請稍後再試",
    ),
    "error.server": (
        "the server could not do that",
        "服务器出错了，操作未能完成",
        "伺服器發生錯誤，操作未能完成",
    ),
}
